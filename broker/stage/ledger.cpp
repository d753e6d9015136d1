#include "broker/stage/ledger.h"

#include "sandbox/os/files.h"
#include "sandbox/os/path_range.h"
#include "sandbox/os/paths.h"

#include <algorithm>

// The file has one JSON array to a line, and a later line replaces an earlier one:
//   [PATH]                                                  no record
//   [PATH, STAGED, BASE, FLAGS, SINCE, CALL, SESSION, …]    with [KIND, MODE, SIZE, SHA256, INODE, MTIME,
//   CTIME]
// The stage's label has its version.
namespace gatehouse::stage {
namespace {

constexpr std::string_view kLedgerFile = "ledger.jsonl";
constexpr std::string_view kBasesFolder = "bases";

constexpr std::int64_t kBaseIsKnown = 1;
constexpr std::int64_t kShadows = 2;
constexpr std::int64_t kIsResidue = 4;
constexpr std::int64_t kHasOtherNames = 8;

using Authors = std::map<std::string, std::shared_ptr<const Author>, std::less<>>;

std::string entryText(const Entry& entry) {
    const FileState& state = entry.state;
    return fmt::format(R"(["{}",{},{},"{}",{},{},{}])", nameOf(state.kind), state.mode, state.size,
                       state.sha256, static_cast<std::int64_t>(entry.stamp.inode), entry.stamp.modified,
                       entry.stamp.changed);
}

std::string lineOf(const std::string& path, const Record* record) {
    std::string line = '[' + json::serialize(std::string_view(path));
    if (record) {
        const std::int64_t flags = (record->baseIsKnown ? kBaseIsKnown : 0) |
                                   (record->shadows ? kShadows : 0) | (record->isResidue ? kIsResidue : 0) |
                                   (record->staged.hasOtherNames ? kHasOtherNames : 0);
        line += fmt::format(",{},{},{},{}", entryText(record->staged), entryText(record->base), flags,
                            record->since);
        for (const auto& author : record->authors)
            line += fmt::format(R"(,"{}","{}")", author->call, author->session);
    }
    return line + "]\n";
}

Entry readEntry(const json::array& fields) {
    return {{fromName<FileKind>(fields.at(0).as_string()).value(),
             static_cast<unsigned>(fields.at(1).as_int64()), fields.at(2).as_int64(),
             std::string(fields.at(3).as_string())},
            {static_cast<std::uint64_t>(fields.at(4).as_int64()), fields.at(5).as_int64(),
             fields.at(6).as_int64()}};
}

Record readRecord(const json::array& fields, Authors& authors) {
    const std::int64_t flags = fields.at(3).as_int64();
    Record record{readEntry(fields.at(1).as_array()), readEntry(fields.at(2).as_array()),
                  (flags & kBaseIsKnown) != 0,        (flags & kShadows) != 0,
                  (flags & kIsResidue) != 0,          fields.at(4).as_int64()};
    record.staged.hasOtherNames = (flags & kHasOtherNames) != 0;
    for (std::size_t index = 5; index < fields.size(); index += 2) {
        auto& author = authors[std::string(fields[index].as_string())];
        if (!author)
            author = std::make_shared<Author>(Author{std::string(fields[index].as_string()),
                                                     std::string(fields.at(index + 1).as_string())});
        record.authors.push_back(author);
    }
    return record;
}

/// False for a line that a crash tore.
bool replay(std::string_view line, Ledger::Records& records, Authors& authors) try {
    const json::value parsed = parseJson(line).value();
    const json::array& fields = parsed.as_array();
    std::string path(fields.at(0).as_string());
    if (fields.size() == 1)
        records.erase(path);
    else
        records.insert_or_assign(records.end(), std::move(path), readRecord(fields, authors));
    return true;
} catch (const std::exception&) {
    return false;
}

} // namespace

Result<Ledger> Ledger::load(std::string store) {
    Ledger ledger;
    ledger.m_store = std::move(store);
    const auto text = readFile(joinPath(ledger.m_store, kLedgerFile), std::string::npos);
    if (!text) return text.error().code == ENOENT ? Result<Ledger>(std::move(ledger)) : Failure(text.error());
    Authors authors;
    std::string_view rest = *text;
    for (std::size_t end = 0; (end = rest.find('\n')) != std::string_view::npos &&
                              replay(rest.substr(0, end), ledger.m_records, authors);) {
        rest.remove_prefix(end + 1);
        ++ledger.m_lines;
    }
    ledger.m_fileIsSound = rest.empty();
    return ledger;
}

std::ranges::subrange<Ledger::Records::const_iterator> Ledger::below(const std::string& folder) const {
    if (folder.empty()) return m_records;
    return entriesBelow(m_records, folder);
}

std::vector<std::string> Ledger::namesIn(const std::string& folder) const {
    std::vector<std::string> names;
    const auto range = below(folder);
    const std::size_t start = folder.empty() ? 0 : folder.size() + 1;
    for (auto entry = range.begin(); entry != range.end();) {
        const std::size_t slash = entry->first.find('/', start);
        names.push_back(entry->first.substr(start, slash - start));
        entry = slash == std::string::npos ? std::next(entry) : below(entry->first.substr(0, slash)).end();
    }
    std::ranges::sort(names);
    names.erase(std::ranges::unique(names).begin(), names.end());
    return names;
}

const Record* Ledger::find(const std::string& path) const {
    const auto found = m_records.find(path);
    return found == m_records.end() ? nullptr : &found->second;
}

bool Ledger::hasPendingBelow(const std::string& folder) const {
    return std::ranges::any_of(below(folder), [](const auto& entry) { return entry.second.isPending(); });
}

Record& Ledger::edit(const std::string& path) {
    ++m_revision;
    m_unsaved.insert(path);
    return m_records[path];
}

void Ledger::eraseTree(const std::string& path) {
    ++m_revision;
    const auto inside = below(path);
    for (const std::string& each : inside | std::views::keys)
        m_unsaved.insert(each);
    m_records.erase(inside.begin(), inside.end());
    if (m_records.erase(path) > 0) m_unsaved.insert(path);
}

void Ledger::save() {
    constexpr std::size_t kSpareLines = 4096;
    if (m_unsaved.empty()) return;
    std::string lines;
    m_lines += m_unsaved.size();
    if (m_fileIsSound && m_lines <= 2 * m_records.size() + kSpareLines) {
        for (const std::string& path : m_unsaved)
            lines += lineOf(path, find(path));
        m_fileIsSound = append(lines).has_value();
    } else {
        for (const auto& [path, record] : m_records)
            lines += lineOf(path, &record);
        m_fileIsSound = replaceFile(joinPath(m_store, kLedgerFile), lines).has_value();
        m_lines = m_records.size();
    }
    if (m_fileIsSound) m_unsaved.clear();
}

Result<> Ledger::append(std::string_view lines) const {
    return writeAll(TRY(openFile(joinPath(m_store, kLedgerFile), O_WRONLY | O_APPEND)).get(), lines);
}

std::string Ledger::baseFile(const FileState& state) const {
    return joinPath(joinPath(m_store, kBasesFolder), state.sha256);
}

void Ledger::keepBase(Tree& tree, const std::string& path, const FileState& state) const {
    if (state.kind != FileKind::File || state.size > kMaxBaseBytes ||
        ::access(baseFile(state).c_str(), F_OK) == 0)
        return;
    const auto bytes = tree.read(path, kMaxBaseBytes);
    if (!bytes || sha256Of(*bytes) != state.sha256 || !makePrivateFolders(parentOf(baseFile(state)))) return;
    const auto file = openFile(baseFile(state), O_WRONLY | O_CREAT, S_IRUSR | S_IWUSR);
    if (file && !writeAll(file->get(), *bytes)) ::unlink(baseFile(state).c_str());
}

std::optional<std::string> Ledger::readBase(const FileState& state) const {
    auto bytes = readFile(baseFile(state), kMaxBaseBytes);
    if (!bytes || sha256Of(*bytes) != state.sha256) return std::nullopt;
    return std::move(*bytes);
}

void Ledger::dropUnusedBases() const {
    std::set<std::string_view> used;
    for (const Record& record : m_records | std::views::values)
        used.insert(record.base.state.sha256);
    const auto folder = openFile(joinPath(m_store, kBasesFolder), O_PATH);
    for (const std::string& name :
         (folder ? listFolder(*folder) : Failure(folder.error())).value_or(std::vector<std::string>()))
        if (!used.contains(name)) ::unlinkat(folder->get(), name.c_str(), 0);
}

} // namespace gatehouse::stage

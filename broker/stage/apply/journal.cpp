#include "broker/stage/apply/journal.h"

#include "sandbox/os/files.h"
#include "sandbox/os/paths.h"

#include <algorithm>

namespace gatehouse::stage::apply {
namespace {

constexpr std::int64_t kJournalFormat = 1;
constexpr std::size_t kLongestSummary = 4096;

void addState(json::object& line, std::string_view key, const FileState& state) {
    if (state.kind == FileKind::Missing) return;
    json::object& object = line[key].emplace_object();
    object.reserve(4);
    object.emplace("kind", nameOf(state.kind));
    object.emplace("mode", state.mode);
    if (state.sha256.empty()) return;
    object.emplace("size", state.size);
    object.emplace("sha256", state.sha256);
}

json::object lineOf(const Edit& edit) {
    json::object line(8);
    line.emplace("path", edit.path);
    line.emplace("root", edit.rootLength);
    addState(line, "before", edit.before);
    addState(line, "after", edit.after);
    if (edit.before.kind != FileKind::Missing) {
        line.emplace("user", edit.owner.user);
        line.emplace("group", edit.owner.group);
    }
    if (edit.undoable) line.emplace("undoable", true);
    if (edit.implied) line.emplace("implied", true);
    return line;
}

template <typename Number>
Number numberAt(const json::object& object, std::string_view key) {
    return static_cast<Number>(integerAt(object, key).value_or(0));
}

FileState stateFrom(const json::object& object) {
    return {enumAt<FileKind>(object, "kind").value_or(FileKind::Missing),
            numberAt<unsigned>(object, "mode") & ACCESSPERMS, numberAt<std::int64_t>(object, "size"),
            textAt(object, "sha256")};
}

Edit editFrom(const json::object& line) {
    return {.path = textAt(line, "path"),
            .rootLength = numberAt<std::size_t>(line, "root"),
            .before = stateFrom(objectAt(line, "before")),
            .after = stateFrom(objectAt(line, "after")),
            .owner = {numberAt<uid_t>(line, "user"), numberAt<gid_t>(line, "group")},
            .undoable = flagAt(line, "undoable"),
            .implied = flagAt(line, "implied")};
}

Result<json::object> takeLine(std::string_view& text) {
    const std::size_t end = text.find('\n');
    if (end == std::string_view::npos) return fail("it ends too soon");
    const std::string_view line = text.substr(0, end);
    text.remove_prefix(end + 1);
    return parseObject(line);
}

Result<Journal> parseJournal(std::string_view text, Detail detail) {
    const json::object head = TRY(takeLine(text));
    const auto format = numberAt<std::int64_t>(head, "format");
    if (format > kJournalFormat)
        return Failure(
            Error{fmt::format("it has format {}, and this Gatehouse knows {}; use a newer Gatehouse", format,
                              kJournalFormat),
                  Fault::Failed, ENOTSUP});
    if (format < 1) return fail("it names no format");
    Journal journal{.summary = {textAt(head, "id"), Time(Duration(numberAt<std::int64_t>(head, "time"))),
                                numberAt<std::int64_t>(head, "files")},
                    .isUndo = flagAt(head, "undo"),
                    .previous = textAt(head, "previous")};
    if (detail == Detail::Summary) return journal;

    const json::object extras = TRY(takeLine(text));
    journal.locks = textsAt(extras, "locks");
    journal.memo = objectAt(extras, "memo");
    for (auto left = numberAt<std::int64_t>(head, "edits"); left > 0; --left) {
        const Edit& edit = journal.edits.emplace_back(editFrom(TRY(takeLine(text))));
        if (!edit.path.starts_with('/') || edit.rootLength > edit.path.size())
            return fail("a path in it is damaged");
    }
    return journal;
}

Result<std::string> readStart(const Fd& file) {
    std::string text(kLongestSummary, '\0');
    const ssize_t count = ::read(file.get(), text.data(), text.size());
    TRY(check(count, "read the journal of an apply"));
    text.resize(static_cast<std::size_t>(count));
    return text;
}

} // namespace

unsigned lendableRights(FileKind kind) {
    if (kind == FileKind::Folder) return S_IRWXU;
    return kind == FileKind::File ? S_IRUSR : 0;
}

bool lacksRights(const FileState& state) {
    return (lendableRights(state.kind) & ~state.mode) != 0;
}

std::vector<Unit> unitsOf(const Journal& journal, std::string_view tag) {
    const std::span edits(journal.edits);
    std::vector<Unit> units;
    for (std::size_t next = 0; next < edits.size();) {
        const std::size_t first = next++;
        const Edit& top = edits[first];
        if (!top.changes() || top.staysFolder()) continue;
        while (next < edits.size() && isWithin(edits[next].path, top.path))
            ++next;
        units.push_back({first, edits.subspan(first, next - first),
                         joinPath(parentOf(top.path), fmt::format(".gatehouse-{}-{}", tag, first))});
    }
    // Git's objects must be there before anything that names them.
    std::ranges::stable_partition(units, &Unit::addsToGit);
    std::ranges::stable_partition(units, &Unit::addsGitObjects);
    return units;
}

Result<> writeJournal(const std::string& file, const Journal& journal) {
    std::string text;
    const auto add = [&](const json::object& line) { text.append(json::serialize(line)).append("\n"); };
    add({{"format", kJournalFormat},
         {"id", journal.summary.id},
         {"time", journal.summary.time.time_since_epoch().count()},
         {"files", journal.summary.files},
         {"undo", journal.isUndo},
         {"previous", journal.previous},
         {"edits", journal.edits.size()}});
    add({{"locks", toJson(journal.locks)}, {"memo", journal.memo}});
    for (const Edit& edit : journal.edits)
        add(lineOf(edit));
    return replaceFile(file, text);
}

Result<std::optional<Journal>> readJournal(const std::string& file, Detail detail) {
    const auto opened = openFile(file, O_RDONLY);
    if (!opened && opened.error().code == ENOENT) return std::nullopt;
    if (!opened) return Failure(opened.error());
    auto journal = parseJournal(
        TRY(detail == Detail::Summary ? readStart(*opened) : readAll(opened->get(), std::string::npos)),
        detail);
    if (journal) return std::move(*journal);
    return Failure(Error{fmt::format("cannot use {}: {}", file, journal.error().message), Fault::Failed,
                         journal.error().code});
}

} // namespace gatehouse::stage::apply

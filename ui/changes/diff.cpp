#include "ui/changes/diff.h"

#include "broker/protocol/text.h"
#include "ui/common/words.h"

#include <charconv>

namespace gatehouse::ui {
namespace {

bool isPlainAscii(char byte) {
    return (byte >= ' ' && byte <= '~') || byte == '\t';
}

/// The start of a line that fits a few rows, even if all of it must be escaped.
std::string_view firstPieceOf(std::string_view bytes) {
    constexpr int kMostColumns = 400;
    std::size_t length = 0;
    for (int columns = 0; length < bytes.size() && columns < kMostColumns; ++length)
        columns += isPlainAscii(bytes[length]) && bytes[length] != '\t' ? 1 : 4;
    return protocol::cutAtCharacter(bytes, length);
}

/// Runs of letters and digits, and each other character by itself.
std::vector<QStringView> wordsIn(QStringView text) {
    const auto isInWord = [](QChar letter) {
        return letter.isLetterOrNumber() || letter.isMark() || letter.isSurrogate();
    };
    std::vector<QStringView> words;
    while (!text.isEmpty()) {
        words.push_back(
            text.first(std::max<qsizetype>(std::ranges::find_if_not(text, isInWord) - text.begin(), 1)));
        text = text.sliced(words.back().size());
    }
    return words;
}

bool takePrefix(std::string_view& text, std::string_view prefix) {
    if (!text.starts_with(prefix)) return false;
    text.remove_prefix(prefix.size());
    return true;
}

std::uint32_t takeNumber(std::string_view& text, int base = 10) {
    std::uint32_t number = 0;
    text = {std::from_chars(text.begin(), text.end(), number, base).ptr, text.end()};
    return number;
}

/// Undoes the C quoting that git gives an unusual name.
std::string unquotedName(std::string_view name) {
    constexpr std::string_view kLetters = "abtnvfr"; // for the codes from '\a' on
    if (name.size() < 2 || !takePrefix(name, "\"")) return std::string(name);
    name.remove_suffix(1);
    std::string bytes;
    while (!name.empty()) {
        const bool isEscape = name.size() > 1 && takePrefix(name, "\\");
        std::string_view used = name.substr(0, isEscape && name[0] >= '0' && name[0] <= '3' ? 3 : 1);
        name.remove_prefix(used.size());
        if (used.size() > 1)
            bytes += static_cast<char>(takeNumber(used, 8));
        else
            bytes += isEscape && kLetters.contains(used[0]) ? static_cast<char>('\a' + kLetters.find(used[0]))
                                                            : used[0];
    }
    return bytes;
}

} // namespace

/// Sorts a patch's lines. A hunk ends by its count, so no file's contents can pass for a header.
class Diff::Reader {
public:
    Reader(Diff& diff, Names names) : m_diff(diff), m_names(names) {}

    void readAll() {
        for (std::string_view rest = m_diff.m_patch; !rest.empty();) {
            const std::string_view line = rest.substr(0, rest.find('\n'));
            rest.remove_prefix(std::min(line.size() + 1, rest.size()));
            read(line);
        }
        endFile();
    }

private:
    enum class State { Prose, Header, Hunks, Binary };

    void read(std::string_view line) {
        if (m_state == State::Hunks && line.starts_with('\\'))
            return m_diff.addNote(tr("No line break at the end"));
        if (m_oldLeft > 0 || m_newLeft > 0) return readHunkLine(line);
        if (takePrefix(line, "diff --git ")) return startFile(line);
        if (m_state != State::Prose && takePrefix(line, "@@ -")) return startHunk(line);
        if (m_state == State::Header && readHeader(line)) return;
        // Encoded data has no spaces.
        if (m_state == State::Binary &&
            (!line.contains(' ') || line.starts_with("literal ") || line.starts_with("delta ")))
            return;
        endFile();
        addText({Kind::Prose}, line);
    }

    void startFile(std::string_view names) {
        endFile();
        m_state = State::Header;
        // Both names are the same, unless a "rename to" follows.
        m_path = unquotedName(names.substr(std::min(names.size() / 2 + 1, names.size())));
        m_path.erase(0, 2);
        m_caption = m_diff.m_captions.size();
        if (m_names == Names::Hidden) return;
        m_diff.addNote({});
        m_diff.m_lines.back().kind = Kind::File;
    }

    void endFile() {
        if (std::exchange(m_state, State::Prose) == State::Prose) return;
        pairLines();
        if (m_names == Names::Shown) m_diff.m_captions[m_caption] = Words::path(m_path);
        for (LineCount* sum : {&m_diff.m_counts[m_path], &m_diff.m_total})
            *sum = {sum->added + m_count.added, sum->removed + m_count.removed};
        m_count = {};
    }

    bool readHeader(std::string_view line) {
        if (takePrefix(line, "new file mode ")) {
            m_diff.addNote(line == "120000"   ? tr("New link, to:")
                           : line == "100755" ? tr("New file, executable")
                                              : tr("New file"));
        } else if (takePrefix(line, "deleted file mode ")) {
            m_diff.addNote(line == "120000" ? tr("Deleted link, to:") : tr("Deleted file"));
        } else if (takePrefix(line, "new mode ")) {
            m_diff.addNote(line == "100755" ? tr("Now executable") : tr("No longer executable"));
        } else if (takePrefix(line, "rename from ")) {
            m_diff.addNote(tr("Renamed from %1").arg(Words::path(unquotedName(line))));
        } else if (takePrefix(line, "rename to ")) {
            m_path = unquotedName(line);
        } else if (line == "GIT binary patch" || line.starts_with("Binary files ")) {
            m_diff.addNote(tr("Not text, so its contents are not shown"));
            m_state = State::Binary;
        } else {
            return std::ranges::any_of(std::array{"index ", "--- ", "+++ ", "old mode ", "similarity index "},
                                       [line](const char* start) { return line.starts_with(start); });
        }
        return true;
    }

    /// "12,3 +12,4 @@ what encloses it"
    void startHunk(std::string_view line) {
        pairLines();
        m_state = State::Hunks;
        m_old = takeNumber(line);
        m_oldLeft = takePrefix(line, ",") ? takeNumber(line) : 1;
        takePrefix(line, " +");
        m_new = takeNumber(line);
        m_newLeft = takePrefix(line, ",") ? takeNumber(line) : 1;
        takePrefix(line, " @@");
        m_diff.m_highestNumber = std::max({m_diff.m_highestNumber, m_old + m_oldLeft, m_new + m_newLeft});
        if (m_old == 0 || m_new == 0) return; // the whole file
        const QString first = Words::number(m_new);
        const QString range = m_newLeft <= 1
                                  ? tr("Line %1").arg(first)
                                  : tr("Lines %1 to %2").arg(first, Words::number(m_new + m_newLeft - 1));
        m_diff.addNote(takePrefix(line, " ") ? tr("%1, after “%2”").arg(range, Words::line(line, 80))
                                             : range);
    }

    void readHunkLine(std::string_view line) {
        const Kind kind = takePrefix(line, "+")   ? Kind::Added
                          : takePrefix(line, "-") ? Kind::Removed
                                                  : Kind::Same;
        if (kind == Kind::Same) takePrefix(line, " ");
        if (kind == Kind::Same || (kind == Kind::Removed && !m_added.empty())) pairLines();
        const auto place = static_cast<std::uint32_t>(m_diff.m_lines.size());
        Line shown{kind};
        if (kind != Kind::Added && m_oldLeft > 0) {
            --m_oldLeft;
            shown.before = m_old++;
        }
        if (kind != Kind::Removed && m_newLeft > 0) {
            --m_newLeft;
            shown.after = m_new++;
        }
        if (kind != Kind::Same) {
            ++(kind == Kind::Added ? m_count.added : m_count.removed);
            (kind == Kind::Added ? m_added : m_removed).push_back(place);
        }
        addText(shown, line);
    }

    /// Pairs a run of removed lines with the added ones after it, where it is plain which became which.
    void pairLines() {
        const std::size_t pairs = std::min(m_removed.size(), m_added.size());
        const bool isPlain = pairs == 1 || m_removed.size() == m_added.size();
        for (std::size_t at = 0; isPlain && at < pairs; ++at) {
            m_diff.m_lines[m_removed[at]].partner = m_added[at];
            m_diff.m_lines[m_added[at]].partner = m_removed[at];
        }
        m_removed.clear();
        m_added.clear();
    }

    void addText(Line line, std::string_view bytes) {
        do {
            line.start = static_cast<std::uint32_t>(bytes.data() - m_diff.m_patch.data());
            line.length = static_cast<std::uint32_t>(firstPieceOf(bytes).size());
            m_diff.m_lines.push_back(line);
            bytes.remove_prefix(line.length);
            line = {.kind = line.kind, .continues = true};
        } while (!bytes.empty());
    }

    Diff& m_diff;
    Names m_names;
    State m_state = State::Prose;
    std::string m_path;
    qsizetype m_caption = 0;
    LineCount m_count;
    std::uint32_t m_old = 0;
    std::uint32_t m_new = 0;
    std::uint32_t m_oldLeft = 0;
    std::uint32_t m_newLeft = 0;
    std::vector<std::uint32_t> m_removed;
    std::vector<std::uint32_t> m_added;
};

Diff::Diff(std::string patch, Names names) : m_patch(std::move(patch)) {
    Reader(*this, names).readAll();
}

void Diff::addNote(const QString& note) {
    m_lines.push_back({.kind = Kind::Note, .start = static_cast<std::uint32_t>(m_captions.size())});
    m_captions.append(note);
}

Diff::Text Diff::textOf(std::size_t line) const {
    const Line& shown = m_lines[line];
    if (shown.kind == Kind::File || shown.kind == Kind::Note) return {m_captions[shown.start]};
    Text result;
    for (auto bytes = std::string_view(m_patch).substr(shown.start, shown.length); !bytes.empty();) {
        // A run of plain letters, or else one character.
        std::string_view part(bytes.begin(), std::ranges::find_if_not(bytes, isPlainAscii));
        for (std::size_t length = 1; part.empty(); ++length)
            if (length > 4 || protocol::isUtf8(bytes.substr(0, length)))
                part = bytes.substr(0, length > 4 ? 1 : length);
        bytes.remove_prefix(part.size());
        const std::string safe = protocol::printable(part, protocol::Layout::Paragraph);
        if (part == "\r" && m_patch[shown.start + shown.length] == '\n' && bytes.empty())
            result.lineEnd = static_cast<int>(safe.size());
        else if (safe != part)
            result.escapes.push_back({static_cast<int>(result.text.size()), static_cast<int>(safe.size())});
        result.text += QString::fromStdString(safe);
    }
    return result;
}

std::vector<Diff::Stretch> Diff::differencesOf(std::size_t line) const {
    constexpr std::uint32_t kLongestCompared = 240;
    if (m_lines[line].partner == 0 ||
        std::max(m_lines[line].length, m_lines[m_lines[line].partner].length) > kLongestCompared)
        return {};
    const QString text = textOf(line).text;
    const QString partnerText = textOf(m_lines[line].partner).text;
    const std::vector<QStringView> own = wordsIn(text);
    const std::vector<QStringView> other = wordsIn(partnerText);
    // The longest run of words that both have in order, from each pair of places on.
    std::vector shared(own.size() + 1, std::vector<qsizetype>(other.size() + 1));
    for (std::size_t at = own.size(); at-- > 0;)
        for (std::size_t to = other.size(); to-- > 0;)
            shared[at][to] = own[at] == other[to] ? own[at].size() + shared[at + 1][to + 1]
                                                  : std::max(shared[at + 1][to], shared[at][to + 1]);
    // Lines with little in common were replaced, not edited.
    const qsizetype common = shared[0][0];
    if (2 * common < std::min(text.size(), partnerText.size()) ||
        3 * common < std::max(text.size(), partnerText.size()))
        return {};

    std::vector<Stretch> stretches;
    for (std::size_t at = 0, to = 0; at < own.size();) {
        if (to < other.size() && own[at] == other[to]) {
            ++at;
            ++to;
        } else if (to < other.size() && shared[at][to + 1] >= shared[at + 1][to]) {
            ++to;
        } else {
            const auto start = static_cast<int>(own[at].data() - text.data());
            // One character between two changes is no reason to part them.
            if (stretches.empty() || start > stretches.back().start + stretches.back().length + 1)
                stretches.push_back({start});
            stretches.back().length = start + static_cast<int>(own[at++].size()) - stretches.back().start;
        }
    }
    return stretches;
}

} // namespace gatehouse::ui

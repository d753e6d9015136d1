#include "broker/audit/kept_file.h"

#include "broker/protocol/text.h"
#include "sandbox/os/files.h"

#include <algorithm>
#include <charconv>

namespace gatehouse::audit {
namespace {

/// Far more than a checkpoint, a cosignature or the start of an event takes.
constexpr std::size_t kKeptLineBytes = 8 * 1024;
constexpr std::size_t kLongestKeptNote = 64 * 1024;
constexpr std::size_t kOwnSignatureBytes = 4 + 64;

bool skipStart(std::string_view& text, std::string_view start) {
    if (!text.starts_with(start)) return false;
    text.remove_prefix(start.size());
    return true;
}

std::string_view withoutBlanks(std::string_view line) {
    constexpr std::string_view kBlanks = " \t\r";
    skipStart(line, "\ufeff");
    line.remove_prefix(std::min(line.find_first_not_of(kBlanks), line.size()));
    return line.substr(0, line.find_last_not_of(kBlanks) + 1);
}

struct CollectedMessage {
    std::string_view log;
    std::string_view text;
};

/// Takes "… gatehouse[LOG] {…" and RFC 5424's "… gatehouse LOG TYPE DATA {…". The text starts at the line's
/// first brace, so nothing inside an event is ever looked at as a message. Where a receiver cuts an event in
/// two, an agent's words may start a line, but each quote among them is escaped.
std::optional<CollectedMessage> messageIn(std::string_view line) {
    constexpr std::string_view kProgram = " gatehouse";
    const std::size_t brace = line.find('{');
    if (brace == std::string_view::npos) return std::nullopt;
    const std::string_view header = line.substr(0, brace);
    const std::size_t tag = header.rfind(kProgram);
    if (tag == std::string_view::npos) return std::nullopt;

    const std::string_view before = header.substr(0, tag + 1);
    const bool isAnothersLine = before.contains(": ") || before.contains('[');
    std::string_view log = header.substr(tag + kProgram.size());
    if (isAnothersLine || !(skipStart(log, "[") || skipStart(log, " "))) return std::nullopt;
    return CollectedMessage{log.substr(0, log.find_first_of("] ")), line.substr(brace)};
}

std::optional<KeptEvent> eventIn(const CollectedMessage& message) {
    std::string_view rest = message.text;
    KeptEvent event{.log = message.log};
    if (!skipStart(rest, R"({"v":1,"seq":)")) return std::nullopt;
    rest = {std::from_chars(rest.begin(), rest.end(), event.seq).ptr, rest.end()};
    if (!skipStart(rest, R"(,"prev":")") || !rest.contains('"')) return std::nullopt;
    event.prev = rest.substr(0, rest.find('"'));
    return event;
}

class KeptParser {
public:
    explicit KeptParser(const KeptReading& reading) : m_reading(reading) {}

    Result<> take(std::string_view line) {
        line = withoutBlanks(line);
        if (line.empty()) return {};
        ++m_counts.lines;
        if (line.starts_with(Note::kSignatureMark)) {
            if (m_note.empty()) m_note = fmt::format("{}\n{}\n{}\n\n", m_recent[0], m_recent[1], m_recent[2]);
            if (m_note.size() < kLongestKeptNote) m_note.append(line).push_back('\n');
            return {};
        }
        TRY(endNote());
        std::ranges::rotate(m_recent, m_recent.begin() + 1);
        m_recent.back() = line;
        const auto message = messageIn(line);
        return message ? takeMessage(*message) : Result<>();
    }

    Result<KeptCounts> finish() {
        TRY(endNote());
        return m_counts;
    }

private:
    Result<> takeMessage(const CollectedMessage& message) {
        if (std::string_view rest = message.text; skipStart(rest, R"({"checkpoint":")"))
            return deliver(KeptCheckpoint::Form::Message,
                           protocol::fromBase64(rest.substr(0, rest.find('"'))).value_or(""));
        if (const auto event = m_reading.onEvent ? eventIn(message) : std::nullopt) m_reading.onEvent(*event);
        return {};
    }

    Result<> endNote() {
        if (m_note.empty()) return {};
        m_recent = {};
        return deliver(KeptCheckpoint::Form::Note, std::exchange(m_note, {}));
    }

    Result<> deliver(KeptCheckpoint::Form form, std::string_view text) {
        auto parsed = SignedCheckpoint::parse(text);
        // A full disk can end a note anywhere, also where what is left of its signature still parses.
        const auto isWhole = [](const Note::Signature& one) {
            return one.bytes.size() >= kOwnSignatureBytes;
        };
        if (!parsed || std::ranges::none_of(parsed->note.signatures, isWhole)) {
            ++m_counts.broken;
            return {};
        }
        ++m_counts.checkpoints;
        return m_reading.onCheckpoint({form, std::move(*parsed)});
    }

    const KeptReading& m_reading;
    std::array<std::string, 3> m_recent; ///< A note's name, size and root, if a signature follows.
    std::string m_note;
    KeptCounts m_counts;
};

Result<> checkIsKeptText(const std::string& file, std::string_view start) {
    if (start.starts_with("\xff\xfe") || start.starts_with("\xfe\xff"))
        return badInput("{} is UTF-16; save it as UTF-8", file);
    if (start.starts_with("\x1f\x8b"))
        return badInput("{0} is compressed; unpack it, or give <(zcat {0}) in its place", file);
    return {};
}

} // namespace

Result<KeptCounts> readKept(const std::string& file, const KeptReading& reading) {
    const auto opened = openFile(file, O_RDONLY);
    if (!opened) return badInput("{}", opened.error().message);
    KeptParser parser(reading);
    std::string buffer(256 * 1024, '\0');
    std::string line;
    for (bool isFirst = true;;) {
        if (reading.stop.stop_requested())
            return Failure(Error{"verification was cancelled", Fault::Refused, ECANCELED});
        const ssize_t count = ::read(opened->get(), buffer.data(), buffer.size());
        if (count < 0 && errno == EINTR) continue;
        if (count < 0) return badInput("{}", systemError("read", file).error().message);
        if (count == 0) break;
        std::string_view rest(buffer.data(), static_cast<std::size_t>(count));
        if (std::exchange(isFirst, false)) TRY(checkIsKeptText(file, rest));
        while (true) {
            const std::size_t end = rest.find('\n');
            line += rest.substr(0, std::min(end, kKeptLineBytes - line.size()));
            if (end == std::string_view::npos) break;
            TRY(parser.take(line));
            line.clear();
            rest.remove_prefix(end + 1);
        }
    }
    TRY(parser.take(line));
    return parser.finish();
}

} // namespace gatehouse::audit

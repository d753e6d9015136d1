#include "broker/forward/messages.h"

#include "broker/protocol/text.h"

namespace gatehouse::forward {
namespace {

constexpr std::size_t kLongestSyslogMessage = 8000;

/// As a JSON string. The rest is for the header, of at most 520 bytes, and the part's other fields.
constexpr std::size_t kLongestPiece = 7000;

std::string framed(std::string_view message) {
    return fmt::format("{} {}", message.size(), message);
}

std::vector<std::string_view> piecesOf(std::string_view text) {
    std::vector<std::string_view> pieces;
    while (!text.empty()) {
        std::string_view piece = protocol::cutAtCharacter(text, kLongestPiece * 7 / 8);
        while (protocol::printableJson(json::string(piece)).size() > kLongestPiece)
            piece = protocol::cutAtCharacter(piece, piece.size() * 7 / 8);
        pieces.push_back(piece);
        text.remove_prefix(piece.size());
    }
    return pieces;
}

/// What makes a part start like its event, and gives it the same header.
json::object sharedByParts(const audit::Event& event) {
    constexpr std::size_t kLongestField = 64;
    json::object fields{{"v", integerAt(event.fields, "v").value_or(0)}, {"seq", event.seq}};
    for (const char* key : {"prev", "time", "type", "decision"})
        if (const std::string text = textAt(event.fields, key); !text.empty() && text.size() <= kLongestField)
            fields[key] = text;
    return fields;
}

} // namespace

std::string framedEvent(const audit::Event& event, const audit::RecordOrigin& origin) {
    if (const std::string whole = audit::syslogRecord(event, origin); whole.size() <= kLongestSyslogMessage)
        return framed(whole);

    const std::string line = audit::jsonRecord(event);
    const std::vector<std::string_view> pieces = piecesOf(line);
    audit::Event part{.seq = event.seq, .fields = sharedByParts(event)};
    std::string messages;
    for (std::size_t number = 0; const std::string_view piece : pieces) {
        part.fields["part"] = ++number;
        part.fields["parts"] = pieces.size();
        part.fields["text"] = piece;
        part.line = protocol::printableJson(part.fields);
        messages += framed(audit::syslogRecord(part, origin));
    }
    return messages;
}

std::string framedCheckpoint(std::string_view note, audit::Seq size, const audit::RecordOrigin& origin) {
    return framed(audit::syslogCheckpoint(note, size, origin, currentTime()));
}

} // namespace gatehouse::forward

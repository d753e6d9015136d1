#include "broker/audit/export/records.h"

#include "broker/protocol/text.h"

#include <sys/utsname.h>

#include <algorithm>

namespace gatehouse::audit {
namespace {

constexpr std::string_view kCsvColumns[] = {
    "seq",    "time",     "type", "session", "agent",         "call", "tool",    "capability",
    "target", "decision", "rule", "reason",  "authorized_by", "user", "outcome", "exit_code"};

/// Nearly all text is, and this is much quicker than escaping it.
bool isPlainAscii(std::string_view bytes) {
    return std::ranges::all_of(bytes, [](char letter) { return letter >= ' ' && letter <= '~'; });
}

/// A spreadsheet may skip spaces first. Tabs and line breaks are escaped by now.
bool looksLikeFormula(std::string_view cell) {
    constexpr std::string_view kStarts[] = {"=", "+", "-", "@", "\uff1d", "\uff0b", "\uff0d", "\uff20"};
    cell.remove_prefix(std::min(cell.find_first_not_of(' '), cell.size()));
    return std::ranges::any_of(kStarts, [&](std::string_view start) { return cell.starts_with(start); });
}

void appendCell(std::string& record, std::string_view bytes) {
    const std::string cell = isPlainAscii(bytes) ? std::string(bytes) : protocol::printable(bytes);
    record += record.empty() ? "\"" : ",\"";
    if (looksLikeFormula(cell)) record += '\'';
    for (const char letter : cell)
        record.append(letter == '"' ? 2 : 1, letter);
    record += '"';
}

/// A header field holds only visible ASCII, and "-" stands for none.
std::string syslogField(std::string_view text, std::size_t longest) {
    std::string field(text.substr(0, longest));
    std::ranges::replace_if(field, [](char letter) { return letter < '!' || letter > '~'; }, '_');
    return field.empty() ? "-" : field;
}

constexpr int kLogAudit = 13 * 8;
constexpr int kWarning = 4;
constexpr int kNotice = 5;
constexpr int kInfo = 6;

std::string syslogHeader(int priority, Time time, const RecordOrigin& origin, std::string_view type) {
    return fmt::format("<{}>1 {} {} gatehouse {} {}", priority, time == Time() ? "-" : formatTime(time),
                       syslogField(origin.host, 255),
                       syslogField(origin.log.substr(origin.log.rfind('/') + 1), 128), syslogField(type, 32));
}

int syslogPriority(const Event& event) {
    const auto decision = enumAt<Decision>(event.fields, "decision");
    if (decision == Decision::Deny || event.type() == EventType::AlertRaised) return kLogAudit + kWarning;
    return kLogAudit + (decision == Decision::Ask ? kNotice : kInfo);
}

} // namespace

RecordOrigin RecordOrigin::here(std::string_view verifierKey) {
    utsname machine{};
    ::uname(&machine);
    return {machine.nodename, std::string(verifierKey.substr(0, verifierKey.find('+')))};
}

json::object contentFields(const Vault::Opened& opened) {
    json::object fields;
    if (opened.state != PayloadState::Intact) fields["content_state"] = nameOf(opened.state);
    if (opened.erasedBy) fields["erased_by"] = *opened.erasedBy;
    if (opened.payloads.empty()) return fields;
    json::object& content = fields["content"].emplace_object();
    for (const Payload& payload : opened.payloads)
        content[payload.role] = payload.bytes;
    protocol::makePortable(content);
    return fields;
}

std::string jsonRecord(const Event& event, const json::object& content) {
    if (event.fields.empty())
        return protocol::printableJson(json::object{{"seq", event.seq}, {"damaged", event.line}});
    // A line that we wrote has nothing to escape. One that was tampered with may.
    if (content.empty() && (isPlainAscii(event.line) || protocol::printable(event.line) == event.line))
        return event.line;
    json::object fields = event.fields;
    for (const auto& field : content)
        fields[field.key()] = field.value();
    return protocol::printableJson(std::move(fields));
}

std::string csvHeading(bool withPayloads) {
    std::string heading;
    for (const std::string_view column : kCsvColumns)
        heading.append(column).push_back(',');
    return heading + (withPayloads ? "details,content" : "details");
}

std::string csvRecord(const Event& event, const json::object& content, bool withPayloads) {
    json::object details = event.fields;
    if (details.empty()) details = {{"seq", event.seq}, {"damaged", event.line}};
    for (const auto& field : content)
        if (field.key() != "content") details[field.key()] = field.value();
    std::string record;
    for (const std::string_view column : kCsvColumns) {
        const auto number = integerAt(details, column);
        appendCell(record, number ? std::to_string(*number) : textAt(details, column));
        details.erase(column);
    }
    appendCell(record, protocol::printableJson(std::move(details)));
    if (withPayloads) appendCell(record, protocol::printableJson(objectAt(content, "content")));
    return record;
}

std::string syslogRecord(const Event& event, const RecordOrigin& origin, const json::object& content) {
    constexpr Seq kLastSequenceId = 2147483647;
    return fmt::format(
        "{} [meta sequenceId=\"{}\"] \ufeff{}",
        syslogHeader(syslogPriority(event), event.time(), origin, textAt(event.fields, "type")),
        event.seq % kLastSequenceId + 1, jsonRecord(event, content));
}

std::string syslogCheckpoint(std::string_view note, Seq size, const RecordOrigin& origin, Time now) {
    return fmt::format("{} - \ufeff{{\"checkpoint\":\"{}\",\"size\":{}}}",
                       syslogHeader(kLogAudit + kInfo, now, origin, "checkpoint"), protocol::toBase64(note),
                       size);
}

} // namespace gatehouse::audit

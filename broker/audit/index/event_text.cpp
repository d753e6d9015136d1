#include "broker/audit/index/event_text.h"

#include <algorithm>

namespace gatehouse::audit {
namespace {

constexpr std::size_t kMostBytesCarried = 1024;
constexpr std::int64_t kMostChunksBack = 16;

bool isStreamRole(std::string_view role) {
    return role == "stdout" || role == "stderr" || role == "stdin";
}

/// The numbers in an event's own fields are measures, and those in a payload are what somebody wrote.
enum class Numbers { Skipped, Kept };

void appendValues(std::string& text, const json::value& value, Numbers numbers) {
    if (const json::string* string = value.if_string()) {
        text.append(*string).push_back('\n');
    } else if (const json::array* array = value.if_array()) {
        for (const json::value& item : *array)
            appendValues(text, item, numbers);
    } else if (const json::object* object = value.if_object()) {
        for (const auto& field : *object)
            appendValues(text, field.value(), numbers);
    } else if (value.is_int64() && numbers == Numbers::Kept) {
        text.append(std::to_string(value.get_int64())).push_back('\n');
    }
}

void appendDocument(std::string& text, std::string_view bytes) {
    if (bytes.starts_with('{') || bytes.starts_with('['))
        if (const auto value = parseJson(bytes)) return appendValues(text, *value, Numbers::Kept);
    text.append(bytes).push_back('\n');
}

Result<std::optional<Event>> chunkBefore(OpenLog& log, const std::string& call, Seq seq) {
    // No string can hold such a mark, since its quotes are escaped.
    Rows row = TRY(log.database.query(R"(
        SELECT seq, body FROM events INDEXED BY events_by_call
        WHERE call = ?1 AND seq < ?2 AND instr(body, '"type":"call.output"') ORDER BY seq DESC LIMIT 1)",
                                      {call, seq}));
    if (!TRY(row.next())) return std::nullopt;
    return Event::parse(row.integer(0), row.bytes(1));
}

/// What a stream had of an unfinished word or line when this event's chunk came.
Result<EventText> carriedOver(OpenLog& log, const Event& event, std::string_view role, Unit unbroken) {
    const std::string_view endings = unbroken == Unit::Word ? " \t\r\n" : "\n";
    const std::string call = textAt(event.fields, "call");
    EventText carried{.reach = event.seq};
    Seq before = event.seq;
    for (std::int64_t step = 0; step < kMostChunksBack && carried.text.size() < kMostBytesCarried; ++step) {
        const std::optional<Event> earlier = TRY(chunkBefore(log, call, before));
        if (!earlier) break;
        before = earlier->seq;
        if (!earlier->hasPayload(role)) continue;

        const Vault::Opened opened = TRY(log.vault.read(log.database, *earlier));
        const auto chunk = std::ranges::find(opened.payloads, role, &Payload::role);
        if (chunk == opened.payloads.end()) break;
        std::string_view end = chunk->bytes;
        end.remove_prefix(end.size() - std::min(end.size(), kMostBytesCarried - carried.text.size()));
        const std::size_t ending = end.find_last_of(endings);
        if (ending != std::string_view::npos) end.remove_prefix(ending + 1);
        if (!end.empty()) carried.reach = earlier->seq;
        carried.text.insert(0, end);
        if (ending != std::string_view::npos) break;
    }
    return carried;
}

} // namespace

Result<EventText> readEventText(OpenLog& log, const Event& event, Unit unbroken) {
    EventText found{.reach = event.seq};
    for (const auto& field : event.fields)
        if (field.key() != "prev" && field.key() != "time" && field.key() != "payloads")
            appendValues(found.text, field.value(), Numbers::Skipped);

    const Vault::Opened opened = TRY(log.vault.read(log.database, event));
    for (const Payload& payload : opened.payloads) {
        if (isStreamRole(payload.role)) {
            const EventText carried = TRY(carriedOver(log, event, payload.role, unbroken));
            found.reach = std::min(found.reach, carried.reach);
            found.text.append(carried.text).append(payload.bytes).push_back('\n');
        } else {
            appendDocument(found.text, payload.bytes);
        }
    }
    return found;
}

} // namespace gatehouse::audit

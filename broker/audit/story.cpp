#include "broker/audit/story.h"

#include <algorithm>
#include <span>

namespace gatehouse::audit {
namespace {

constexpr std::size_t kWhole = std::numeric_limits<std::size_t>::max();

/// Where the payloads of one role are joined.
struct Collector {
    std::string_view role;
    Content& content;
    std::size_t limit = kWhole;
};

Result<Rows> eventsOfCall(Database& database, const std::string& call, Seq from = 0) {
    return database.query("SELECT seq, body FROM events WHERE call = ?1 AND seq >= ?2 ORDER BY seq",
                          {call, from});
}

/// Decrypts the event's payloads only if a collector has room for one.
Result<> collect(Database& database, Vault& vault, const Event& event,
                 std::span<const Collector> collectors) {
    std::optional<Vault::Opened> opened;
    for (const auto& [role, content, limit] : collectors) {
        if (!event.hasPayload(role)) continue;
        const auto size = integerAt(objectAt(objectAt(event.fields, "payloads"), role), "size").value_or(0);
        content.size += std::clamp<std::int64_t>(size, 0, kMaxPayloadBytes);
        if (content.bytes.size() >= limit) continue;

        if (!opened) opened = TRY(vault.read(database, event));
        content.state = std::max(content.state, opened->state);
        if (opened->erasedBy) content.erasedBy = opened->erasedBy;
        const auto found = std::ranges::find(opened->payloads, role, &Payload::role);
        if (found != opened->payloads.end())
            content.bytes.append(found->bytes, 0, limit - content.bytes.size());
    }
    return {};
}

/// Tells an event's type without parsing it. No string can hold such a mark, since its quotes are escaped.
bool isTraffic(std::string_view line) {
    return line.contains(R"("type":"net.)");
}

bool isOutput(std::string_view line) {
    return line.contains(R"("type":"call.output")");
}

bool isRelayed(std::string_view line) {
    return line.contains(R"("type":"call.relayed")");
}

bool listsFiles(std::string_view line) {
    return line.contains(R"("type":"files.)");
}

} // namespace

Result<CallSummary> readSummary(Database& database, Event started) {
    CallSummary call = CallSummary::from(std::move(started));
    Rows rows = TRY(eventsOfCall(database, call.id, call.started.seq + 1));
    while (TRY(rows.next()))
        if (const std::string_view line = rows.bytes(1);
            !isTraffic(line) && !isOutput(line) && !listsFiles(line) && !isRelayed(line))
            call.advance(Event::parse(rows.integer(0), line));
    return call;
}

Result<CallStory> readStory(Database& database, Vault& vault, const std::string& call,
                            const StoryLimits& limits) {
    CallStory story;
    const std::array<Collector, 5> collectors{{{"input", story.input},
                                               {"output", story.output},
                                               {"stdin", story.standardInput, limits.streamBytes},
                                               {"stdout", story.standardOutput, limits.streamBytes},
                                               {"stderr", story.standardError, limits.streamBytes}}};
    Rows rows = TRY(eventsOfCall(database, call));
    if (!TRY(rows.next())) return unknownCall(call);
    story.summary = CallSummary::from(Event::parse(rows.integer(0), rows.bytes(1)));
    do {
        story.last = rows.integer(0);
        if (!limits.keepsFlow && isTraffic(rows.bytes(1))) continue;
        if (isRelayed(rows.bytes(1)) && ++story.relayed > kRelayedWithoutFlow && !limits.keepsFlow) continue;
        Event event = Event::parse(rows.integer(0), rows.bytes(1));
        story.summary.advance(event);
        TRY(collect(database, vault, event, collectors));
        if (!limits.keepsFlow && event.type() == EventType::CallOutput) continue;
        if (story.events.size() < limits.events || event.type() == EventType::CallFinished)
            story.events.push_back(std::move(event));
    } while (TRY(rows.next()));
    return story;
}

Result<NetworkUse> readNetworkUse(Database& database, Vault& vault, const std::string& call, NetworkUse use) {
    Rows rows = TRY(eventsOfCall(database, call, use.next));
    while (TRY(rows.next())) {
        if (isOutput(rows.bytes(1))) continue;
        const Event event = Event::parse(rows.integer(0), rows.bytes(1));
        use.advance(event);
        if (use.requests.size() >= NetworkUse::kMostRequests || event.type() != EventType::NetRequest)
            continue;
        Content url = TRY(readPayload(database, vault, event, "url"));
        use.requests.push_back(
            {textAt(event.fields, "method"), textAt(event.fields, "target"), std::move(url.bytes)});
    }
    return use;
}

Result<Content> readPayload(Database& database, Vault& vault, const Event& event, std::string_view role) {
    Content content;
    TRY(collect(database, vault, event, std::array{Collector{role, content}}));
    return content;
}

Failure unknownCall(const std::string& call) {
    return badInput("the log has no call \"{}\"; `gatehouse log --type call.started` lists them", call);
}

} // namespace gatehouse::audit

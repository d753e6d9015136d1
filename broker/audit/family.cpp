#include "broker/audit/family.h"

#include <algorithm>

namespace gatehouse::audit {
namespace {

Result<std::optional<Event>> eventOfSession(Reader& reader, const std::string& session, EventType type,
                                            Order order) {
    auto found = TRY(reader.events({.session = session}, {.limit = 1, .order = order}));
    if (found.empty() || found.front().type() != type) return std::nullopt;
    return std::move(found.front());
}

/// In a partial log, the highest that it has.
Result<std::optional<Event>> topOfFamily(Reader& reader, std::string session) {
    std::optional<Event> top;
    while (!session.empty()) {
        auto started = TRY(eventOfSession(reader, session, EventType::SessionStarted, Order::OldestFirst));
        if (!started || (top && started->seq >= top->seq)) break;
        top = std::move(started);
        session = textAt(top->fields, "parent");
    }
    return top;
}

} // namespace

Result<std::vector<Relative>> readFamily(Reader& reader, const CallSummary& call) {
    constexpr std::int64_t kMostSessionsSearched = 20'000;
    auto top = TRY(topOfFamily(reader, call.session));
    if (!top || (call.tool != "spawn_agent" && textAt(top->fields, "session") == call.session)) return {};
    std::vector<Relative> family{{std::move(*top)}};
    const auto ended =
        TRY(eventOfSession(reader, family.front().session(), EventType::SessionEnded, Order::NewestFirst));
    Page page{{family.front().started.seq + 1}, kMostSessionsSearched};
    if (ended) page.range.to = ended->seq;

    for (Event& started : TRY(reader.events({.type = EventType::SessionStarted}, page))) {
        if (!started.fields.contains("spawned_by")) continue;
        const auto parent = std::ranges::find(family, textAt(started.fields, "parent"), &Relative::session);
        if (parent == family.end()) continue;
        const int depth = parent->depth + 1;
        const auto place =
            std::find_if(parent + 1, family.end(), [&](const Relative& each) { return each.depth < depth; });
        family.insert(place, {std::move(started), depth});
    }
    if (family.size() == 1 || std::ranges::count(family, call.session, &Relative::session) == 0)
        family.clear();
    return family;
}

} // namespace gatehouse::audit

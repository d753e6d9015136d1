#include "broker/audit/index/outline.h"

#include "broker/audit/index/packing.h"

#include <algorithm>

namespace gatehouse::audit {
namespace {

constexpr int kTraitBits = 5;

Outline::Role roleOf(std::optional<EventType> type) {
    if (type == EventType::PayloadErased) return Outline::Role::Erasure;
    if (type == EventType::SessionStarted) return Outline::Role::SessionStart;
    if (type == EventType::SessionEnded) return Outline::Role::SessionEnd;
    return std::ranges::count(kNoticeEvents, type) > 0 ? Outline::Role::Notice : Outline::Role::Plain;
}

/// A call may have a list method's name and still do more than list.
bool startsListing(const Event& event) {
    return event.type() == EventType::CallStarted && textAt(event.fields, "rule") == "session.own" &&
           std::ranges::count(kListMethods, textAt(event.fields, "tool")) > 0;
}

bool endsWatchedWhole(const Event& event) {
    if (!flagAt(event.fields, "watched") || event.type() != EventType::CallFinished) return false;
    return std::ranges::all_of(objectAt(event.fields, "left_out"),
                               [](const auto& count) { return count.key() == "refused"; });
}

std::uint8_t traitsOf(const Event& event) {
    const auto decision = enumAt<Decision>(event.fields, "decision");
    return (decision ? Outline::traitOf(*decision) : 0) | (startsListing(event) ? Outline::kOnlyLists : 0) |
           (endsWatchedWhole(event) ? Outline::kWatchedWhole : 0);
}

} // namespace

NameTable::Id NameTable::add(const std::string& name) {
    const auto [entry, isNew] = m_ids.try_emplace(name, m_names.size());
    if (isNew) m_names.push_back(name);
    return entry->second;
}

std::optional<NameTable::Id> NameTable::find(const std::string& name) const {
    const auto found = m_ids.find(name);
    return found == m_ids.end() ? std::nullopt : std::optional(found->second);
}

std::string Outlines::packed() const {
    std::string bytes;
    packNumber(bytes, names.all().size());
    for (const std::string& name : names.all())
        packText(bytes, name);
    Seq seq = 0;
    Time time;
    for (const Outline& event : events) {
        packNumber(bytes, event.seq - std::exchange(seq, event.seq));
        packNumber(bytes, event.call ? event.seq - *event.call + 1 : 0);
        packNumber(bytes, std::to_underlying(event.role) << kTraitBits | event.traits);
        if (!event.hasDetails()) continue;
        packDifference(bytes, (event.time - std::exchange(time, event.time)).count());
        for (const NameTable::Id name : {event.agent, event.tool, event.session})
            packNumber(bytes, name);
        if (event.role != Outline::Role::SessionStart) continue;
        packNumber(bytes, event.workspace);
        packNumber(bytes, event.mode);
    }
    return bytes;
}

Outlines Outlines::unpack(std::string_view bytes) {
    Outlines outlines;
    Unpacker from(bytes);
    for (std::uint64_t left = from.number(); left > 0 && !from.isDone(); --left)
        outlines.names.add(std::string(from.text()));
    const auto name = [&] { return static_cast<NameTable::Id>(from.number() % outlines.names.all().size()); };
    constexpr std::size_t kLeastBytesOfEvent = 3;
    outlines.events.reserve(bytes.size() / kLeastBytesOfEvent);
    Seq seq = 0;
    Time time;
    while (!from.isDone()) {
        Outline& event = outlines.events.emplace_back();
        event.seq = seq += static_cast<Seq>(from.number());
        if (const auto back = static_cast<Seq>(from.number())) event.call = seq - back + 1;
        const std::uint64_t bits = from.number();
        event.role = static_cast<Outline::Role>(bits >> kTraitBits);
        event.traits = bits % (1 << kTraitBits);
        if (!event.hasDetails()) continue;
        event.time = time += Duration(from.difference());
        event.agent = name();
        event.tool = name();
        event.session = name();
        if (event.role != Outline::Role::SessionStart) continue;
        event.workspace = name();
        event.mode = name();
    }
    return outlines;
}

Result<> Outliner::add(OpenLog& log, const Event& event) {
    const auto start = TRY(startOfCall(log, event));
    Outline outline{event.seq, start, roleOf(event.type()), traitsOf(event)};
    if (outline.hasDetails()) {
        outline.time = event.time();
        outline.agent = m_outlines.names.add(textAt(event.fields, "agent"));
        outline.tool = m_outlines.names.add(textAt(event.fields, "tool"));
        outline.session = m_outlines.names.add(textAt(event.fields, "session"));
    }
    if (outline.role == Outline::Role::SessionStart) {
        outline.workspace = m_outlines.names.add(textAt(event.fields, "workspace"));
        outline.mode = m_outlines.names.add(textAt(event.fields, "mode"));
    }
    m_outlines.events.push_back(outline);
    return {};
}

Result<std::optional<Seq>> Outliner::startOfCall(OpenLog& log, const Event& event) {
    const std::string call = textAt(event.fields, "call");
    if (call.empty()) return std::nullopt;
    if (event.type() == EventType::CallStarted) {
        m_starts.try_emplace(call, event.seq);
        return event.seq;
    }
    if (const auto known = m_starts.find(call); known != m_starts.end()) return known->second;
    const auto first = TRY(log.database.integer("SELECT min(seq) FROM events WHERE call = ?1", {call}));
    return m_starts[call] = std::clamp<Seq>(first.value_or(event.seq), 0, event.seq);
}

} // namespace gatehouse::audit

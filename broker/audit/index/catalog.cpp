#include "broker/audit/index/catalog.h"

#include "broker/audit/index/run.h"

namespace gatehouse::audit {

Result<> Catalog::catchUp(OpenLog& log, const Watch& watch) {
    m_seen = TRY(log.latest());
    const Range fresh{m_size, std::min(m_seen.seq, Range().to - 1) + 1};
    if (fresh.from >= fresh.to) return {};
    if (m_size == 0) {
        // Growing by steps would copy each entry, and untouched room costs nothing. A partial log has far
        // fewer.
        constexpr Seq kMostReserved = Seq{1} << 23;
        m_entries.reserve(2 * std::min(fresh.to, kMostReserved));
        m_calls.reserve(std::min(fresh.to, kMostReserved));
    }
    const auto reach = [&](Seq seq) { return watch.reach(seq - fresh.from, fresh.to - fresh.from); };
    for (const Stretch& stretch : stretchesOf(log, fresh)) {
        if (const auto outlines = stretch.open(log).and_then(&Run::outlines))
            take(*outlines, stretch.range.to);
        else
            TRY(scan(log, stretch.range.to, reach));
    }
    return {};
}

Result<> Catalog::scan(OpenLog& log, Seq end, const std::function<Result<>(Seq)>& reach) {
    constexpr std::size_t kEventsInStep = 4096; // the most that is lost when it is stopped
    while (m_size < end) {
        Outliner outliner;
        const std::vector<Outline>& events = outliner.outlines().events;
        const Wish wish =
            TRY(log.eachEvent({}, {m_size, end}, Order::OldestFirst, [&](const Event& event) -> Result<Wish> {
                TRY(reach(event.seq));
                TRY(outliner.add(log, event));
                return events.size() < kEventsInStep ? Wish::More : Wish::Enough;
            }));
        take(outliner.outlines(), wish == Wish::More ? end : events.back().seq + 1);
    }
    return {};
}

void Catalog::take(const Outlines& outlines, Seq end) {
    std::vector<NameTable::Id> ids(outlines.names.all().size());
    std::ranges::transform(outlines.names.all(), ids.begin(),
                           [&](const std::string& name) { return m_names.add(name); });
    const auto fresh = within(std::span(outlines.events), {m_size, end});
    for (const Outline& event : fresh) {
        const Row row{event.seq,       event.time,         ids[event.agent],
                      ids[event.tool], ids[event.session], event.traits};
        Entry entry{event.seq};
        if (event.call == event.seq) {
            entry.call = m_calls.size();
            m_calls.push_back(row);
        } else if (const Entry* first = event.call ? entryAt(*event.call) : nullptr) {
            entry.call = first->call;
            if (entry.call != kNowhere) m_calls[entry.call].traits |= event.traits;
        }
        switch (event.role) {
        case Outline::Role::Plain: break;
        case Outline::Role::Erasure: ++m_erasures; [[fallthrough]];
        case Outline::Role::Notice:
            entry.notice = m_notices.size();
            m_notices.push_back(row);
            break;
        case Outline::Role::SessionStart:
            m_sessions.push_back({row, ids[event.workspace], ids[event.mode]});
            break;
        case Outline::Role::SessionEnd: m_sessionEnds[row.session] = row.time; break;
        }
        m_entries.push_back(entry);
    }
    m_size = end;
}

const Catalog::Entry* Catalog::entryAt(Seq seq) const {
    // Only a partial or damaged log has gaps.
    if (seq < std::ssize(m_entries) && m_entries[seq].seq == seq) return &m_entries[seq];
    const auto found = within(entries(), {seq, seq + 1});
    return found.empty() ? nullptr : found.data();
}

std::optional<Time> Catalog::endOf(const Row& session) const {
    const auto found = m_sessionEnds.find(session.session);
    return found == m_sessionEnds.end() ? std::nullopt : std::optional(found->second);
}

} // namespace gatehouse::audit

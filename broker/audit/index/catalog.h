#pragma once

#include "broker/audit/index/outline.h"

#include <algorithm>
#include <span>

namespace gatehouse::audit {

/// The outline of the whole log in memory, at about 30 bytes an event. It only grows.
class Catalog {
public:
    /// A place in calls() or notices().
    using Place = std::uint32_t;
    static constexpr Place kNowhere = -1;

    /// A call, a notice or a session, by its first event.
    struct Row {
        Seq seq = 0;
        Time time;
        NameTable::Id agent = 0;
        NameTable::Id tool = 0;
        NameTable::Id session = 0;
        std::uint8_t traits = 0; ///< For a call, those of all its events.
    };

    struct SessionRow : Row {
        NameTable::Id workspace = 0;
        NameTable::Id mode = 0;
    };

    /// An event, and the rows that it counts for.
    struct Entry {
        Seq seq = 0;
        Place call = kNowhere;
        Place notice = kNowhere;
    };

    /// Takes in what the log has gained: from the index where it can, and else from the events.
    Result<> catchUp(OpenLog& log, const Watch& watch);

    /// Whether the log still holds all that was taken in.
    Result<bool> isOf(OpenLog& log) const { return log.hasPassed(m_seen); }

    Seq size() const { return m_size; }
    std::int64_t erasures() const { return m_erasures; }
    const NameTable& names() const { return m_names; }
    std::span<const Entry> entries() const { return m_entries; }
    std::span<const Row> calls() const { return m_calls; }
    std::span<const Row> notices() const { return m_notices; }
    std::span<const SessionRow> sessions() const { return m_sessions; }

    const Entry* entryAt(Seq seq) const;
    std::optional<Time> endOf(const Row& session) const;

    /// The part of entries() or of some rows that lies in a range.
    template <typename Item>
    static std::span<const Item> within(std::span<const Item> items, const Range& range) {
        const auto first = std::ranges::lower_bound(items, range.from, {}, &Item::seq);
        return {first, std::ranges::lower_bound(first, items.end(), range.to, {}, &Item::seq)};
    }

private:
    Result<> scan(OpenLog& log, Seq end, const std::function<Result<>(Seq)>& reach);
    void take(const Outlines& outlines, Seq end);

    Seq m_size = 0;
    Milestone m_seen;
    std::int64_t m_erasures = 0;
    NameTable m_names;
    std::vector<Entry> m_entries;
    std::vector<Row> m_calls;
    std::vector<Row> m_notices;
    std::vector<SessionRow> m_sessions;
    std::unordered_map<NameTable::Id, Time> m_sessionEnds;
};

using FoundRows = std::vector<const Catalog::Row*>;

} // namespace gatehouse::audit

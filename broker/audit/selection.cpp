#include "broker/audit/selection.h"

#include <algorithm>

namespace gatehouse::audit {
namespace {

// The parameters are ?1 from, ?2 to, ?3 limit, ?4 type, ?5 agent, ?6 tool, ?7 decision, ?8 call, ?9 session,
// ?10 since and ?11 until. A filter that is not set is NULL.

/// Hops through the index from one distinct [type, agent, tool, decision] to the next, and keeps those
/// that the filter wants. Each is then a run of the index in `seq` order.
constexpr std::string_view kWithKinds = R"(
    WITH RECURSIVE known(kind) AS (
        SELECT min(kind) FROM events
        UNION ALL
        SELECT (SELECT min(kind) FROM events WHERE kind > known.kind) FROM known WHERE kind IS NOT NULL
    ), wanted(kind) AS MATERIALIZED (
        SELECT kind FROM known
        WHERE (?4 IS NULL OR kind ->> 0 = ?4) AND (?5 IS NULL OR kind ->> 1 = ?5)
          AND (?6 IS NULL OR kind ->> 2 = ?6) AND (?7 IS NULL OR kind ->> 3 = ?7)
    ))";

Parameter parameterOf(const std::optional<std::string>& text) {
    return text ? Parameter(*text) : nullptr;
}

template <typename Enum>
Parameter parameterOf(const std::optional<Enum>& value) {
    return value ? Parameter(nameOf(*value)) : nullptr;
}

std::string_view directionOf(Order order) {
    return order == Order::OldestFirst ? "ASC" : "DESC";
}

/// The first `seq` at or after `time`, in a range where time only rises.
Result<Seq> bisect(Database& database, Range range, Time time) {
    const std::string wanted = formatTime(time);
    while (range.from < range.to) {
        const Seq middle = range.from + (range.to - range.from) / 2;
        const auto found = TRY(database.text(
            "SELECT time FROM events WHERE seq >= ?1 AND time IS NOT NULL ORDER BY seq LIMIT 1", {middle}));
        range = found && *found < wanted ? Range{middle + 1, range.to} : Range{range.from, middle};
    }
    return range.from;
}

/// The start of a query, through the index that narrows it most.
std::string eventSource(const Filter& filter) {
    if (filter.call) return "SELECT seq FROM events INDEXED BY events_by_call WHERE call = ?8";
    if (filter.session) return "SELECT seq FROM events INDEXED BY events_by_session WHERE session = ?9";
    if (!filter.type && !filter.agent && !filter.tool && !filter.decision)
        return "SELECT seq FROM events WHERE true";
    return fmt::format(
        "{} SELECT seq FROM events INDEXED BY events_by_kind WHERE kind IN (SELECT kind FROM wanted)",
        kWithKinds);
}

} // namespace

Result<Range> narrowToTimes(Database& database, const Filter& filter, Range range) {
    if (!filter.since && !filter.until) return range;
    range.from = std::max<Seq>(range.from, 0);
    Range narrowed{range.to, range.from};
    for (Range run{range.from, range.from}; run.to < range.to; run.from = run.to) {
        run.to = TRY(database.integer("SELECT min(seq) FROM events INDEXED BY events_by_clock WHERE "
                                      "clock_set_back AND seq > ?1 AND seq < ?2",
                                      {run.from, range.to}))
                     .value_or(range.to);
        const Seq from = filter.since ? TRY(bisect(database, run, *filter.since)) : run.from;
        const Seq to = filter.until ? TRY(bisect(database, run, *filter.until)) : run.to;
        if (from < to) narrowed = {std::min(narrowed.from, from), to};
    }
    return narrowed;
}

Result<Rows> selectEvents(Database& database, const Filter& filter, const Page& page) {
    std::string matches = eventSource(filter) + " AND seq >= ?1 AND seq < ?2";
    if (filter.call || filter.session)
        matches +=
            " AND (?4 IS NULL OR type = ?4) AND (?5 IS NULL OR agent = ?5) AND (?6 IS NULL OR tool = ?6)"
            " AND (?7 IS NULL OR decision = ?7) AND (?9 IS NULL OR session = ?9)";
    if (filter.since) matches += " AND time >= ?10";
    if (filter.until) matches += " AND time < ?11";

    const Range range = TRY(narrowToTimes(database, filter, page.range));
    return database.query(
        fmt::format(
            "SELECT seq, body FROM events WHERE seq IN ({0} ORDER BY seq {1} LIMIT ?3) ORDER BY seq {1}",
            matches, directionOf(page.order)),
        {range.from, range.to, page.limit, parameterOf(filter.type), parameterOf(filter.agent),
         parameterOf(filter.tool), parameterOf(filter.decision), parameterOf(filter.call),
         parameterOf(filter.session), formatTime(filter.since.value_or(Time())),
         formatTime(filter.until.value_or(Time()))});
}

Result<std::optional<TimeSpan>> selectTimeSpan(Database& database) {
    // Time rises, but for where the clock was set back.
    Rows row = TRY(database.query(R"(
        WITH turns AS (SELECT seq FROM events INDEXED BY events_by_clock WHERE clock_set_back)
        SELECT min(time), max(time) FROM events WHERE seq IN (
            SELECT (SELECT seq FROM events WHERE time IS NOT NULL ORDER BY seq LIMIT 1)
            UNION ALL SELECT (SELECT seq FROM events WHERE time IS NOT NULL ORDER BY seq DESC LIMIT 1)
            UNION ALL SELECT seq FROM turns
            UNION ALL SELECT (SELECT max(seq) FROM events WHERE seq < turns.seq) FROM turns))"));
    TRY(row.next());
    const auto first = parseTime(row.bytes(0));
    const auto last = parseTime(row.bytes(1));
    return first && last ? std::optional(TimeSpan{*first, *last}) : std::nullopt;
}

} // namespace gatehouse::audit

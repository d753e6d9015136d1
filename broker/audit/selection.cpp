#include "broker/audit/selection.h"

#include "broker/protocol/text.h"

#include <algorithm>

namespace gatehouse::audit {
namespace {

// Every query here numbers its parameters alike: ?1 from, ?2 to, ?3 limit, ?4 type, ?5 agent, ?6 tool,
// ?7 decision. A filter that is not set is NULL. For calls, ?8 is a JSON list of the tools that are hidden.

/// Hops through the index from one distinct [type, agent, tool, decision] to the next, and keeps those
/// that the filter wants. Each is then a run of the index in `seq` order.
constexpr std::string_view kWithKinds = R"(
    WITH RECURSIVE known(kind) AS (
        SELECT min(kind) FROM events
        UNION ALL
        SELECT (SELECT min(kind) FROM events WHERE kind > known.kind) FROM known WHERE kind IS NOT NULL
    ), wanted(kind, type) AS MATERIALIZED (
        SELECT kind, kind ->> 0 FROM known
        WHERE (?4 IS NULL OR kind ->> 0 = ?4) AND (?5 IS NULL OR kind ->> 1 = ?5)
          AND (?6 IS NULL OR kind ->> 2 = ?6) AND (?7 IS NULL OR kind ->> 3 = ?7)
    ))";

/// Calls whose `call.started` matches.
constexpr std::string_view kCallsByStart = R"(
    SELECT seq FROM events INDEXED BY events_by_kind
    WHERE kind IN (SELECT kind FROM wanted
                   WHERE type = 'call.started' AND NOT EXISTS (SELECT 1 FROM json_each(?8) WHERE atom = kind ->> 2))
      AND seq >= ?1 AND seq < ?2)";

/// Calls that have a hidden tool's name, but did more than list.
constexpr std::string_view kCallsNamedLikeLists = R"(
    SELECT seq FROM events INDEXED BY events_by_kind
    WHERE kind IN (SELECT kind FROM wanted
                   WHERE type = 'call.started' AND EXISTS (SELECT 1 FROM json_each(?8) WHERE atom = kind ->> 2))
      AND seq >= ?1 AND seq < ?2 AND body ->> 'rule' IS NOT 'session.own')";

/// Calls that met the wanted decision only later.
constexpr std::string_view kCallsByLaterDecision = R"(
    SELECT seq FROM events
    WHERE seq IN (
        SELECT (SELECT min(seq) FROM events WHERE call = later.call)
        FROM events AS later INDEXED BY events_by_kind
        WHERE kind IN (SELECT kind FROM wanted WHERE type <> 'call.started' AND ?7 IS NOT NULL) AND seq >= ?1)
      AND +seq >= ?1 AND +seq < ?2 AND decision <> ?7)";

/// ?12 is the path and ?13 the same with a slash. ?14 is how it reads in JSON, which is quick to rule out.
constexpr std::string_view kNamesPath = R"(
    AND instr(body, ?14) AND json_valid(body) AND EXISTS (
        SELECT 1 FROM json_tree(body)
        WHERE key IN ('target', 'path') AND (atom = ?12 OR instr(atom, ?13) = 1)))";

/// ?15 is a host, or a host and port, and ?16 the bare host, which is quick to rule out. A secret's hosts may
/// begin with "http://". An `address` has neither brackets nor a port, so it takes the target's.
constexpr std::string_view kNamesHost = R"(
    AND instr(lower(body), lower(?16)) AND json_valid(body) AND EXISTS (
        SELECT 1 FROM json_tree(body)
        WHERE instr(lower(CASE
            WHEN key = 'target' AND (body ->> 'capability' = 'net.connect' OR events.type = 'net.request')
                 OR key = 'resolved_from' OR path IN ('$.recipients', '$.hosts')
                THEN replace(atom, 'http://', '')
            WHEN key = 'address'
                THEN iif(instr(atom, ':'), '[' || atom || ']', atom)
                     || substr(body ->> 'target', length(rtrim(body ->> 'target', '0123456789')))
            END) || ':', lower(?15) || ':') = 1))";

std::string_view bareHostIn(std::string_view host) {
    return host.starts_with('[') ? host.substr(1, host.find(']') - 1) : host.substr(0, host.find(':'));
}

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

Result<Rows> queryCalls(Database& database, std::string_view sql, const CallFilter& filter,
                        const Page& page) {
    const json::array lists(kListMethods.begin(), kListMethods.end());
    return database.query(sql,
                          {page.range.from, page.range.to, page.limit, nullptr, parameterOf(filter.agent),
                           parameterOf(filter.tool), parameterOf(filter.decision),
                           json::serialize(filter.hidesLists ? lists : json::array())});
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

/// The smallest part of `range` that holds all its events within the filter's times.
Result<Range> narrowToTimes(Database& database, const Filter& filter, Range range) {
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

/// The start of a query, through the index that narrows it most.
std::string eventSource(const Filter& filter) {
    if (filter.call) return "SELECT seq FROM events INDEXED BY events_by_call WHERE call = ?8";
    if (filter.session) return "SELECT seq FROM events INDEXED BY events_by_session WHERE session = ?9";
    if (!filter.type && !filter.agent && !filter.decision) return "SELECT seq FROM events WHERE true";
    return fmt::format(
        "{} SELECT seq FROM events INDEXED BY events_by_kind WHERE kind IN (SELECT kind FROM wanted)",
        kWithKinds);
}

} // namespace

Result<Rows> selectEvents(Database& database, const Filter& filter, const Page& page) {
    std::string matches = eventSource(filter) + " AND seq >= ?1 AND seq < ?2";
    if (filter.call || filter.session)
        matches += " AND (?4 IS NULL OR type = ?4) AND (?5 IS NULL OR agent = ?5)"
                   " AND (?7 IS NULL OR decision = ?7) AND (?9 IS NULL OR session = ?9)";
    if (filter.since) matches += " AND time >= ?10";
    if (filter.until) matches += " AND time < ?11";
    if (filter.path) matches += kNamesPath;
    if (filter.host) matches += kNamesHost;

    const Range range =
        filter.since || filter.until ? TRY(narrowToTimes(database, filter, page.range)) : page.range;
    const std::string path = protocol::toUtf8(filter.path.value_or(""));
    const std::string host = filter.host.value_or("");
    std::string quotedPath = protocol::printableJson(json::string(path));
    quotedPath.pop_back();
    return database.query(
        fmt::format(
            "SELECT seq, body FROM events WHERE seq IN ({0} ORDER BY seq {1} LIMIT ?3) ORDER BY seq {1}",
            matches, directionOf(page.order)),
        {range.from, range.to, page.limit, parameterOf(filter.type), parameterOf(filter.agent), nullptr,
         parameterOf(filter.decision), parameterOf(filter.call), parameterOf(filter.session),
         formatTime(filter.since.value_or(Time())), formatTime(filter.until.value_or(Time())), path,
         path.ends_with('/') ? path : path + '/', quotedPath, parameterOf(filter.host), bareHostIn(host)});
}

Result<Rows> selectCalls(Database& database, const CallFilter& filter, const Page& page) {
    constexpr std::string_view kSql = R"({0}
        SELECT seq, body FROM events
        WHERE seq IN (SELECT seq FROM ({1} ORDER BY seq {3} LIMIT ?3) UNION ALL {2} UNION ALL {4})
        ORDER BY seq {3} LIMIT ?3)";
    return queryCalls(database,
                      fmt::format(kSql, kWithKinds, kCallsByStart, kCallsByLaterDecision,
                                  directionOf(page.order), kCallsNamedLikeLists),
                      filter, page);
}

Result<Rows> selectChangedCalls(Database& database, const CallFilter& filter, const Range& range) {
    constexpr std::string_view kSql = R"(
        SELECT seq, body FROM events AS started
        WHERE seq IN (
            SELECT (SELECT min(seq) FROM events WHERE call = changed.call)
            FROM events AS changed WHERE seq >= ?1 AND seq < ?2)
          AND type = 'call.started' AND (?5 IS NULL OR agent = ?5) AND (?6 IS NULL OR tool = ?6)
          AND NOT (EXISTS (SELECT 1 FROM json_each(?8) WHERE atom = tool) AND body ->> 'rule' IS 'session.own')
          AND (?7 IS NULL OR EXISTS (SELECT 1 FROM events WHERE call = started.call AND decision = ?7))
        ORDER BY seq)";
    return queryCalls(database, kSql, filter, {range});
}

Result<Rows> selectCallSeqs(Database& database, const CallFilter& filter, const Range& range) {
    return queryCalls(database,
                      fmt::format("{} {} UNION ALL {} UNION ALL {}", kWithKinds, kCallsByStart,
                                  kCallsByLaterDecision, kCallsNamedLikeLists),
                      filter, {range});
}

Result<Rows> selectNames(Database& database, CallPart part, const Range& range) {
    constexpr std::string_view kSql = R"({}
        SELECT DISTINCT kind ->> {} AS name FROM wanted
        WHERE type = 'call.started' AND name IS NOT NULL AND EXISTS (
            SELECT 1 FROM events INDEXED BY events_by_kind WHERE kind = wanted.kind AND seq >= ?1 AND seq < ?2)
        ORDER BY name)";
    return queryCalls(database, fmt::format(kSql, kWithKinds, part == CallPart::Agent ? 1 : 2), {}, {range});
}

} // namespace gatehouse::audit

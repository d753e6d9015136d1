#include "broker/audit/reader.h"

#include "broker/audit/index/event_search.h"
#include "broker/audit/index/finder.h"
#include "broker/audit/index/tallies.h"
#include "broker/audit/selection.h"
#include "broker/audit/story.h"

#include <ranges>
#include <set>

namespace gatehouse::audit {
namespace {

using Table = Finder::Table;

Result<CallSummary> summaryFrom(OpenLog& log, Event first) {
    CallSummary call = TRY(readSummary(log.database, std::move(first)));
    // A partial log may lack the start, and then this event is all that says how the call went.
    if (call.started.type() != EventType::CallStarted) {
        if (!call.started.fields.contains("decision")) call.decision = Decision::Allow;
        if (!call.outcome) call.advance(Event(call.started));
    }
    return call;
}

Result<std::vector<CallSummary>> summariesOf(OpenLog& log, const FoundRows& rows) {
    std::vector<CallSummary> calls;
    for (const Catalog::Row* row : rows)
        if (std::optional<Event> first = TRY(log.eventAt(row->seq)))
            calls.push_back(TRY(summaryFrom(log, std::move(*first))));
    return calls;
}

std::vector<Seq> seqsOfRows(const FoundRows& rows) {
    std::vector<Seq> seqs(rows.size());
    std::ranges::transform(rows, seqs.begin(), &Catalog::Row::seq);
    return seqs;
}

/// The first events of the calls that have any event in a range.
std::set<Seq> callsActiveIn(const Catalog& catalog, const Range& range) {
    std::set<Seq> starts;
    for (const Catalog::Entry& entry : Catalog::within(catalog.entries(), range))
        if (entry.call != Catalog::kNowhere) starts.insert(catalog.calls()[entry.call].seq);
    return starts;
}

bool wasOpenFor(const CallFilter& filter, const Catalog& catalog, const Catalog::Row& session) {
    return (!filter.agent || catalog.names().all()[session.agent] == filter.agent) &&
           (!filter.until || session.time < filter.until) &&
           (!filter.since || catalog.endOf(session).value_or(Time::max()) >= filter.since);
}

} // namespace

struct Reader::State {
    /// Gives what `query` makes of the log, or `withoutLog`.
    template <typename Query, typename Answer = std::invoke_result_t<Query, OpenLog&>>
    Answer read(Query query, Answer withoutLog = {}) {
        if (const auto connected = connect(); !connected) return explained(connected.error());
        if (!log) return withoutLog;
        Answer answer = query(*log);
        if (!answer) return explained(answer.error());
        return answer;
    }

    /// Likewise, of the catalog as of now.
    template <typename Query, typename Answer = std::invoke_result_t<Query, const Catalog&>>
    Answer consult(Query query) {
        return read([&](OpenLog& open) -> Answer {
            TRY(finder.catchUp(open, watch));
            return query(finder.catalog());
        });
    }

    /// Only within consult().
    Result<FoundRows> find(Table table, const CallFilter& filter, const Range& range = {}) {
        return finder.find(*log, table, filter, range, watch);
    }

    Result<> connect() {
        if (log && !log->database.hasMoved()) return {};
        log.reset();
        finder = {};
        log = TRY(OpenLog::open(home));
        return {};
    }

    Failure explained(Error error) const {
        if (error.code == kDamaged)
            error.message = fmt::format("the log {} is damaged: {}. `gatehouse verify` says more",
                                        home.logFile(), error.message);
        else if (error.fault == Fault::Failed && error.code != ENOTSUP)
            error.message = fmt::format("cannot read the log {}: {}", home.logFile(), error.message);
        return Failure(std::move(error));
    }

    protocol::Home home;
    Watch watch;
    std::optional<OpenLog> log;
    Finder finder;
};

Reader::Reader(const protocol::Home& home) : m_state(std::make_unique<State>()) {
    m_state->home = home;
}

Reader::Reader(Reader&&) noexcept = default;
Reader& Reader::operator=(Reader&&) noexcept = default;
Reader::~Reader() = default;

Result<Seq> Reader::size() {
    return m_state->read([](OpenLog& log) { return log.size(); });
}

void Reader::watch(Watch watch) {
    m_state->watch = std::move(watch);
}

Result<std::vector<Event>> Reader::events(const Filter& filter, const Page& page) {
    return m_state->read([&](OpenLog& log) { return findEvents(log, filter, page, m_state->watch); });
}

Result<std::vector<Event>> Reader::eventsAt(std::span<const Seq> seqs) {
    return m_state->read([&](OpenLog& log) -> Result<std::vector<Event>> {
        std::vector<Event> events;
        for (const Seq seq : seqs)
            if (std::optional<Event> event = TRY(log.eventAt(seq))) events.push_back(std::move(*event));
        return events;
    });
}

Result<CallSummary> Reader::summary(Event started) {
    return m_state->read([&](OpenLog& log) { return summaryFrom(log, std::move(started)); },
                         Result<CallSummary>(unknownCall(textAt(started.fields, "call"))));
}

Result<std::vector<CallSummary>> Reader::calls(const CallFilter& filter, const Page& page) {
    return m_state->consult([&](const Catalog&) -> Result<std::vector<CallSummary>> {
        FoundRows rows = TRY(m_state->find(Table::Calls, filter, page.range));
        if (page.order == Order::NewestFirst) std::ranges::reverse(rows);
        rows.resize(std::min<std::size_t>(rows.size(), page.limit));
        return summariesOf(*m_state->log, rows);
    });
}

Result<std::vector<Seq>> Reader::callSeqs(const CallFilter& filter, const Range& range) {
    return m_state->consult([&](const Catalog&) -> Result<std::vector<Seq>> {
        return seqsOfRows(TRY(m_state->find(Table::Calls, filter, range)));
    });
}

Result<std::vector<CallSummary>> Reader::changedCalls(const CallFilter& filter, const Range& range) {
    return m_state->consult([&](const Catalog& catalog) -> Result<std::vector<CallSummary>> {
        const std::set<Seq> active = callsActiveIn(catalog, range);
        if (active.empty()) return {};
        FoundRows rows = TRY(m_state->find(Table::Calls, filter, {*active.begin(), *active.rbegin() + 1}));
        std::erase_if(rows, [&](const Catalog::Row* row) { return !active.contains(row->seq); });
        return summariesOf(*m_state->log, rows);
    });
}

Result<std::vector<Seq>> Reader::noticeSeqs(const CallFilter& filter, const Range& range) {
    return m_state->consult([&](const Catalog&) -> Result<std::vector<Seq>> {
        return seqsOfRows(TRY(m_state->find(Table::Notices, filter, range)));
    });
}

Result<std::vector<Tally>> Reader::activity(const CallFilter& filter, const std::vector<Time>& edges) {
    const auto find = [&](const Catalog&) { return m_state->find(Table::Calls, filter); };
    return tallyByTime(TRY(m_state->consult(find)), edges);
}

Result<std::vector<AgentTotals>> Reader::totals(const CallFilter& filter) {
    return m_state->consult([&](const Catalog& catalog) -> Result<std::vector<AgentTotals>> {
        return tallyByAgent(TRY(m_state->find(Table::Calls, filter)), catalog.names());
    });
}

Result<std::optional<TimeSpan>> Reader::timeSpan() {
    return m_state->read([](OpenLog& log) { return selectTimeSpan(log.database); });
}

Result<std::vector<SessionSummary>> Reader::sessions(const CallFilter& filter, std::int64_t limit) {
    return m_state->consult([&](const Catalog& catalog) -> Result<std::vector<SessionSummary>> {
        std::vector<SessionSummary> found;
        const std::vector<std::string>& names = catalog.names().all();
        for (const Catalog::SessionRow& row : catalog.sessions() | std::views::reverse) {
            if (std::ssize(found) >= limit) break;
            if (!wasOpenFor(filter, catalog, row)) continue;
            found.push_back({names[row.session], names[row.agent], names[row.workspace],
                             fromName<Mode>(names[row.mode]), row.time});
        }
        return found;
    });
}

Result<std::vector<std::string>> Reader::alertKinds() {
    return m_state->read([](OpenLog& log) -> Result<std::vector<std::string>> {
        std::set<std::string> kinds;
        TRY(log.eachEvent({.type = EventType::AlertRaised}, {}, Order::OldestFirst, [&](const Event& alert) {
            kinds.insert(textAt(alert.fields, "kind"));
            return Wish::More;
        }));
        kinds.erase("");
        return std::vector(kinds.begin(), kinds.end());
    });
}

Result<CallStory> Reader::story(const std::string& call, const StoryLimits& limits) {
    return m_state->read([&](OpenLog& log) { return readStory(log.database, log.vault, call, limits); },
                         Result<CallStory>(unknownCall(call)));
}

Result<NetworkUse> Reader::networkUse(const std::string& call, NetworkUse earlier) {
    return m_state->read(
        [&](OpenLog& log) { return readNetworkUse(log.database, log.vault, call, std::move(earlier)); });
}

Result<Content> Reader::payload(const Event& event, std::string_view role) {
    return m_state->read([&](OpenLog& log) { return readPayload(log.database, log.vault, event, role); },
                         Result<Content>(Content{PayloadState::Missing}));
}

Result<std::vector<std::string>> Reader::agents(const Range& range) {
    return m_state->consult([&](const Catalog& catalog) -> Result<std::vector<std::string>> {
        return namesOfCalls(catalog, range, &Catalog::Row::agent);
    });
}

Result<std::vector<std::string>> Reader::tools(const Range& range) {
    return m_state->consult([&](const Catalog& catalog) -> Result<std::vector<std::string>> {
        return namesOfCalls(catalog, range, &Catalog::Row::tool);
    });
}

Result<std::optional<std::string>> Reader::checkpoint() {
    return m_state->read([](OpenLog& log) { return log.database.text("SELECT checkpoint FROM head"); });
}

Result<std::optional<std::string>> Reader::verifierKey() {
    return m_state->read([](OpenLog& log) { return log.database.text("SELECT key FROM head"); });
}

} // namespace gatehouse::audit

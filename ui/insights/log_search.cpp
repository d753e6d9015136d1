#include "ui/insights/log_search.h"

#include "broker/audit/index/update.h"

#include <algorithm>

namespace gatehouse::ui {
namespace {

/// Past this, listing the calls anew is quicker than finding each one that changed.
constexpr audit::Seq kMostEventsToFollow = 2000;
constexpr std::int64_t kSessionsOffered = 200;

/// An open end is the log's.
TimeScale scaleFor(const TimeRange& charted, const audit::TimeSpan& log) {
    using namespace std::chrono_literals;
    const Time end = log.last + 1ms;
    const Time from = charted.since.value_or(std::min(log.first, charted.until.value_or(end) - 1ms));
    return {from, charted.until.value_or(std::max(end, from + 1min))};
}

} // namespace

std::int64_t callsIn(const std::vector<audit::AgentTotals>& totals) {
    std::int64_t calls = 0;
    for (const audit::AgentTotals& agent : totals)
        calls += agent.tally.calls;
    return calls;
}

Result<Matches> LogSearch::match(const audit::CallFilter& filter, audit::Seq seen) {
    if (!filter.words.empty()) TRY(indexBacklog());
    Matches matches{.logSize = TRY(m_reader.size())};
    audit::Range range{seen, matches.logSize};
    matches.extent = TRY(extentOf(range));
    std::vector<audit::Seq> calls;
    if (matches.extent == Matches::Extent::Changed) {
        const auto changed = TRY(m_reader.changedCalls(filter, range));
        calls.reserve(changed.size());
        for (const audit::CallSummary& call : changed)
            calls.push_back(call.started.seq);
    } else {
        range.from = 0;
        calls = TRY(m_reader.callSeqs(filter, range));
    }
    const std::vector<audit::Seq> notices = TRY(m_reader.noticeSeqs(filter, range));
    matches.seqs.reserve(calls.size() + notices.size());
    std::ranges::set_union(calls, notices, std::back_inserter(matches.seqs));
    return matches;
}

/// The broker keeps the index, but none may have run since the log was written or copied. Only words are
/// worth the wait: all else is found without reading a payload, in a small part of the time.
Result<> LogSearch::indexBacklog() {
    constexpr audit::Seq kMostEventsToScan = 5000;
    if (m_hasIndexed) return {};
    // Where it cannot be written, a scan gives the same answers.
    if (audit::unindexedEvents(m_home).value_or(0) > kMostEventsToScan)
        std::ignore = audit::updateIndex(m_home, {.watch = m_watch});
    TRY(m_watch.reach(0, 0));
    m_hasIndexed = true;
    return {};
}

Result<Matches::Extent> LogSearch::extentOf(const audit::Range& fresh) {
    if (fresh.from == 0 || fresh.to < fresh.from) return Matches::Extent::Afresh;
    // An erasure takes words out of old rows, and old rows out of a search.
    if (!TRY(m_reader.events({.type = audit::EventType::PayloadErased}, {fresh, 1})).empty())
        return Matches::Extent::Afresh;
    return fresh.to - fresh.from > kMostEventsToFollow ? Matches::Extent::All : Matches::Extent::Changed;
}

Result<Survey> LogSearch::survey(const Question& question) {
    Survey survey{.totals = TRY(m_reader.totals(question.filter))};
    survey.census = TRY(census());
    if (survey.census.span) {
        Question chart = question;
        chart.setTimes(question.charted);
        survey.scale = scaleFor(question.charted, *survey.census.span);
        survey.activity = TRY(m_reader.activity(chart.filter, survey.scale.edges()));
    }
    survey.sessions = TRY(m_reader.sessions(question.filter, kSessionsOffered));
    if (question.filter.path) survey.blindSpots = TRY(audit::findBlindSpots(m_reader, question.filter));
    return survey;
}

Result<Census> LogSearch::census() {
    Census census{.logSize = TRY(m_reader.size())};
    if (census.logSize == m_census.logSize) return m_census;
    census.calls = callsIn(TRY(m_reader.totals({})));
    census.lists =
        std::max<std::int64_t>(census.calls - callsIn(TRY(m_reader.totals({.hidesLists = true}))), 0);
    census.span = TRY(m_reader.timeSpan());
    census.agents = TRY(m_reader.agents());
    census.tools = TRY(m_reader.tools());
    census.alertKinds = TRY(m_reader.alertKinds());
    return m_census = std::move(census);
}

} // namespace gatehouse::ui

#include "ui/insights/log_source.h"

#include <algorithm>

namespace gatehouse::ui {
namespace {

/// Past this, listing the calls anew is quicker than describing each one that changed.
constexpr audit::Seq kMostEventsToFollow = 2000;

constexpr std::array kNoticeTypes{audit::EventType::AlertRaised, audit::EventType::ToolPinned};

json::object argumentsIn(const audit::Content& input) {
    return parseObject(input.bytes).value_or(json::object());
}

} // namespace

Result<LogUpdate> LogSource::update(const audit::CallFilter& filter, audit::Seq seen) {
    LogUpdate update{.size = TRY(m_reader.size())};
    update.agents = TRY(m_reader.agents());
    update.tools = TRY(m_reader.tools());
    if (seen == 0 || update.size < seen || update.size - seen > kMostEventsToFollow) {
        const audit::Range whole{0, update.size};
        std::vector<audit::Seq> seqs = TRY(m_reader.callSeqs(filter, whole));
        update.lists = TRY(countLists(update.tools, whole));
        update.calls = std::ssize(seqs) + (filter.hidesLists ? update.lists : 0);
        if (isNarrow(filter)) update.calls = std::ssize(TRY(m_reader.callSeqs({}, whole)));
        const auto calls = std::ssize(seqs);
        for (const audit::Event& notice : TRY(notices(filter, whole)))
            seqs.push_back(notice.seq);
        std::ranges::inplace_merge(seqs, seqs.begin() + calls);
        update.all = std::move(seqs);
    } else {
        const audit::Range fresh{seen, update.size};
        const auto changed = TRY(m_reader.changedCalls(filter, fresh));
        std::vector<CallRow> rows = TRY(describe(changed));
        update.changed = TRY(withNotices(std::move(rows), filter, fresh));
        update.calls = std::ssize(TRY(m_reader.callSeqs({}, fresh)));
        update.lists = TRY(countLists(update.tools, fresh));
    }
    return update;
}

Result<std::int64_t> LogSource::countLists(const std::vector<std::string>& tools, const audit::Range& range) {
    std::int64_t count = 0;
    for (const std::string& tool : tools) {
        if (std::ranges::count(audit::kListMethods, tool) == 0) continue;
        count += std::ssize(TRY(m_reader.callSeqs({.tool = tool}, range)));
        count -= std::ssize(TRY(m_reader.callSeqs({.tool = tool, .hidesLists = true}, range)));
    }
    return count;
}

Result<std::vector<audit::Event>> LogSource::notices(const audit::CallFilter& filter,
                                                     const audit::Range& range) {
    std::vector<audit::Event> found;
    if (isNarrow(filter)) return found;
    for (const audit::EventType type : kNoticeTypes) {
        auto events = TRY(m_reader.events({.type = type}, {range, range.to - range.from}));
        std::ranges::move(events, std::back_inserter(found));
    }
    std::ranges::sort(found, {}, &audit::Event::seq);
    return found;
}

Result<std::vector<CallRow>> LogSource::withNotices(std::vector<CallRow> rows,
                                                    const audit::CallFilter& filter,
                                                    const audit::Range& range) {
    for (const audit::Event& notice : TRY(notices(filter, range)))
        rows.push_back(CallRow::describeNotice(notice));
    std::ranges::sort(rows, {}, &CallRow::seq);
    return rows;
}

Result<std::vector<CallRow>> LogSource::rows(const audit::CallFilter& filter, const audit::Range& range) {
    std::vector<CallRow> calls = TRY(describe(TRY(m_reader.calls(filter, {range}))));
    return withNotices(std::move(calls), filter, range);
}

Result<std::vector<CallRow>> LogSource::rowsOf(const std::vector<std::string>& calls) {
    std::vector<audit::CallSummary> found;
    for (const std::string& call : calls)
        if (const auto seq = find(call)) {
            const auto one = TRY(m_reader.calls({}, {{*seq, *seq + 1}}));
            found.insert(found.end(), one.begin(), one.end());
        }
    return describe(found);
}

Result<audit::Seq> LogSource::find(const std::string& call) {
    return TRY(firstEvent({.call = call})).seq;
}

Result<Story> LogSource::story(audit::Seq started) {
    const audit::Event first = TRY(firstEvent({}, {started, started + 1}));
    if (std::ranges::count(kNoticeTypes, first.type()) > 0) return storyOfNotice(first);
    Story story{.call = TRY(m_reader.story(textAt(first.fields, "call"), Story::kLimits))};
    if (std::exchange(m_summedCall, story.call.summary.id) != story.call.summary.id) m_sum = {};
    story.network = m_sum = TRY(m_reader.networkUse(m_summedCall, m_sum));
    story.session = TRY(sessionOf(story.call.summary));
    story.row = CallRow::describe(story.call.summary, argumentsIn(story.call.input),
                                  textAt(story.session, "workspace"));
    for (const audit::Event& event : story.call.events) {
        if (event.hasPayload("message"))
            story.messages[event.seq] = TRY(m_reader.payload(event, "message")).bytes;
        if (event.type() == audit::EventType::ConsentAnswered) TRY(readSameArguments(story, event));
        const auto answer = integerAt(event.fields, "authorized_by");
        if (!answer || *answer >= started || story.answers.contains(*answer)) continue;
        if (auto found = firstEvent({}, {*answer, *answer + 1})) story.answers[*answer] = std::move(*found);
    }
    return story;
}

/// A grant belongs to no call, but comes soon after the answer that made it.
Result<> LogSource::readSameArguments(Story& story, const audit::Event& answer) {
    constexpr std::int64_t kGrantsSearched = 16;
    if (enumAt<Capability>(answer.fields, "capability") != Capability::ToolCall) return {};
    const auto grants =
        TRY(m_reader.events({.type = audit::EventType::GrantCreated}, {{answer.seq}, kGrantsSearched}));
    for (const audit::Event& grant : grants)
        if (integerAt(grant.fields, "authorized_by") == answer.seq && grant.hasPayload("arguments"))
            story.sameArguments[answer.seq] = TRY(m_reader.payload(grant, "arguments")).bytes;
    return {};
}

Result<Story> LogSource::storyOfNotice(const audit::Event& event) {
    Story story{.call = {.summary = audit::CallSummary::from(event), .events = {event}, .last = event.seq},
                .row = CallRow::describeNotice(event)};
    story.session = TRY(sessionOf(story.call.summary));
    for (const auto& payload : objectAt(event.fields, "payloads"))
        story.payloads[payload.key()] = TRY(m_reader.payload(event, payload.key()));
    return story;
}

Result<std::vector<CallRow>> LogSource::describe(const std::vector<audit::CallSummary>& calls) {
    std::map<std::string, std::string> workspaces;
    std::vector<CallRow> rows;
    for (const audit::CallSummary& call : calls) {
        if (!workspaces.contains(call.session))
            workspaces[call.session] = textAt(TRY(sessionOf(call)), "workspace");
        const audit::Content input = TRY(m_reader.payload(call.started, "input"));
        rows.push_back(CallRow::describe(call, argumentsIn(input), workspaces[call.session]));
    }
    return rows;
}

Result<json::object> LogSource::sessionOf(const audit::CallSummary& call) {
    auto events = TRY(m_reader.events({.session = call.session}, {.limit = 1}));
    return events.empty() ? json::object() : std::move(events.front().fields);
}

Result<audit::Event> LogSource::firstEvent(const audit::Filter& filter, const audit::Range& range) {
    auto events = TRY(m_reader.events(filter, {.range = range, .limit = 1}));
    if (events.empty()) return fail("the log no longer has this call");
    return std::move(events.front());
}

} // namespace gatehouse::ui

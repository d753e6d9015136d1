#include "ui/insights/log_source.h"

namespace gatehouse::ui {
namespace {

/// Past this, listing the calls anew is quicker than describing each one that changed.
constexpr audit::Seq kMostEventsToFollow = 2000;

json::object argumentsIn(const audit::Content& input) {
    return parseObject(input.bytes).value_or(json::object());
}

} // namespace

Result<LogUpdate> LogSource::update(const audit::CallFilter& filter, audit::Seq seen) {
    LogUpdate update{.size = TRY(m_reader.size())};
    if (seen == 0 || update.size < seen || update.size - seen > kMostEventsToFollow) {
        const audit::Range whole{0, update.size};
        update.all = TRY(m_reader.callSeqs(filter, whole));
        update.calls = std::ssize(*update.all);
        if (filter != audit::CallFilter()) update.calls = std::ssize(TRY(m_reader.callSeqs({}, whole)));
    } else {
        const audit::Range fresh{seen, update.size};
        const auto changed = TRY(m_reader.changedCalls(filter, fresh));
        update.changed = TRY(describe(changed));
        update.calls = std::ssize(TRY(m_reader.callSeqs({}, fresh)));
    }
    update.agents = TRY(m_reader.agents());
    update.tools = TRY(m_reader.tools());
    return update;
}

Result<std::vector<CallRow>> LogSource::rows(const audit::CallFilter& filter, const audit::Range& range) {
    return describe(TRY(m_reader.calls(filter, {range})));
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
    Story story{.call = TRY(m_reader.story(textAt(first.fields, "call"), Story::kLimits))};
    if (std::exchange(m_summedCall, story.call.summary.id) != story.call.summary.id) m_sum = {};
    story.network = m_sum = TRY(m_reader.networkUse(m_summedCall, m_sum));
    story.session = TRY(sessionOf(story.call.summary));
    story.row = CallRow::describe(story.call.summary, argumentsIn(story.call.input),
                                  textAt(story.session, "workspace"));
    for (const audit::Event& event : story.call.events) {
        if (event.hasPayload("message"))
            story.messages[event.seq] = TRY(m_reader.payload(event, "message")).bytes;
        const auto answer = integerAt(event.fields, "authorized_by");
        if (!answer || *answer >= started || story.answers.contains(*answer)) continue;
        if (auto found = firstEvent({}, {*answer, *answer + 1})) story.answers[*answer] = std::move(*found);
    }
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

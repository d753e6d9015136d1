#include "ui/story/story.h"

#include <algorithm>

namespace gatehouse::ui {

const json::object& Story::finished() const {
    static const json::object kNone;
    const auto last = std::ranges::find(call.events, audit::EventType::CallFinished, &audit::Event::type);
    return last == call.events.end() ? kNone : last->fields;
}

Result<Story> StorySource::read(audit::Seq event) {
    constexpr std::size_t kMostBlocks = 10;
    const auto found = TRY(m_reader.events({}, {{event, event + 1}}));
    if (found.empty()) return fail("the log has no event {}", event);
    const audit::Event& wanted = found.front();
    const std::string call = textAt(wanted.fields, "call");
    Story story{.isCall = !call.empty() && std::ranges::count(audit::kNoticeEvents, wanted.type()) == 0,
                .isOfBundle = m_isOfBundle};
    if (story.isCall)
        TRY(readCall(story, call));
    else
        story.call = {.summary = audit::CallSummary::from(wanted), .events = {wanted}, .last = event};
    if (wanted.type() == audit::EventType::AlertRaised) TRY(readAlert(story, wanted));
    if (!story.isCall && !call.empty())
        for (const audit::Event& start : TRY(m_reader.events({.call = call}, {.limit = 1})))
            if (start.seq != event) story.startOfItsCall = start.seq;

    if (const std::string& session = story.call.summary.session; !session.empty())
        for (audit::Event& start : TRY(m_reader.events({.session = session}, {.limit = 1})))
            if (start.type() == audit::EventType::SessionStarted) story.session = std::move(start.fields);
    for (const auto& payload : objectAt(story.first().fields, "payloads")) {
        if (story.isCall && payload.key() != "meta") continue;
        const audit::Content& content = story.payloads[payload.key()] =
            TRY(m_reader.payload(story.first(), payload.key()));
        TRY(readElsewhere(story, content.erasedBy));
    }
    if (story.isCall)
        story.diagnosis =
            audit::diagnose(story.call, story.session, m_isOfBundle ? nullptr : &m_home, kMostBlocks);
    return story;
}

Result<> StorySource::readCall(Story& story, const std::string& call) {
    story.call = TRY(m_reader.story(call, Story::kLimits));
    // The sum holds URLs, which must not outlive their erasure.
    if (std::exchange(m_summedCall, call) != call || story.call.input.erasedBy) m_sum = {};
    story.network = m_sum = TRY(m_reader.networkUse(call, m_sum));
    const audit::CallStory& told = story.call;
    for (const audit::Content* content :
         {&told.input, &told.output, &told.standardInput, &told.standardOutput, &told.standardError})
        TRY(readElsewhere(story, content->erasedBy));
    for (const audit::Event& event : told.events)
        TRY(readAround(story, event));
    story.family = TRY(audit::readFamily(m_reader, told.summary));
    return {};
}

Result<> StorySource::readAlert(Story& story, const audit::Event& alert) {
    constexpr std::size_t kMostFlows = 40;
    if (textAt(alert.fields, "kind") == "flow" && story.flows.size() < kMostFlows)
        story.flows[alert.seq] = TRY(audit::readFlowPath(m_reader, alert));
    if (!alert.hasPayload("findings")) return {};
    const audit::Content& findings = story.findings[alert.seq] = TRY(m_reader.payload(alert, "findings"));
    return readElsewhere(story, findings.erasedBy);
}

Result<> StorySource::readAround(Story& story, const audit::Event& event) {
    if (event.hasPayload("message"))
        story.messages[event.seq] = TRY(m_reader.payload(event, "message")).bytes;
    if (event.hasPayload("shown")) {
        const audit::Content& shown = story.shown[event.seq] = TRY(m_reader.payload(event, "shown"));
        TRY(readElsewhere(story, shown.erasedBy));
    }
    if (event.type() == audit::EventType::ConsentAnswered) TRY(readSameArguments(story, event));
    if (event.type() == audit::EventType::AlertRaised) TRY(readAlert(story, event));
    const auto answer = integerAt(event.fields, "authorized_by");
    return answer && *answer < story.first().seq ? readElsewhere(story, answer) : Result<>();
}

/// A grant belongs to no call, but comes soon after the answer that made it.
Result<> StorySource::readSameArguments(Story& story, const audit::Event& answer) {
    constexpr std::int64_t kGrantsSearched = 16;
    if (enumAt<Capability>(answer.fields, "capability") != Capability::ToolCall) return {};
    const auto grants =
        TRY(m_reader.events({.type = audit::EventType::GrantCreated}, {{answer.seq}, kGrantsSearched}));
    for (const audit::Event& grant : grants)
        if (integerAt(grant.fields, "authorized_by") == answer.seq && grant.hasPayload("arguments"))
            story.sameArguments[answer.seq] = TRY(m_reader.payload(grant, "arguments")).bytes;
    return {};
}

Result<> StorySource::readElsewhere(Story& story, std::optional<audit::Seq> seq) {
    if (!seq || *seq == std::numeric_limits<audit::Seq>::max() || story.elsewhere.contains(*seq)) return {};
    for (audit::Event& event : TRY(m_reader.events({}, {{*seq, *seq + 1}})))
        story.elsewhere[*seq] = std::move(event);
    return {};
}

} // namespace gatehouse::ui

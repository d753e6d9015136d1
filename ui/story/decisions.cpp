#include "ui/story/decisions.h"

#include "ui/common/words.h"
#include "ui/wording/broker_words.h"

namespace gatehouse::ui {
namespace {

std::string questionOf(const json::object& event) {
    return textAt(event, "capability") + ' ' + textAt(event, "target");
}

} // namespace

Decisions::Decisions(const Story& story) : m_story(story) {
    using audit::EventType;
    for (const audit::Event& event : story.call.events) {
        const auto type = event.type();
        const auto decision = enumAt<Decision>(event.fields, "decision");
        const Verdict last = m_steps.empty() ? Verdict::Allowed : m_steps.back().verdict;
        const bool isTurnedDown =
            last == Verdict::Blocked || last == Verdict::Denied || last == Verdict::Withdrawn;
        if (type == EventType::CallStarted || type == EventType::AccessDecided)
            m_steps.push_back(ruling(event.fields, verdictOf(decision.value_or(Decision::Deny))));
        else if (type == EventType::ConsentRequested)
            noteRequest(event);
        else if (type == EventType::ConsentAnswered)
            noteAnswer(event);
        else if (type == EventType::CallFinished && decision == Decision::Deny && !isTurnedDown)
            m_steps.push_back(ruling(event.fields, Verdict::Blocked));
    }
    for (DecisionStep& step : m_steps)
        if (story.call.summary.waiting && !step.openQuestion.empty())
            step.why.append(tr("Nobody has answered yet."));
}

void Decisions::noteRequest(const audit::Event& request) {
    const json::object& event = request.fields;
    auto asked = std::ranges::find(m_steps, questionOf(event), &DecisionStep::openQuestion);
    if (asked == m_steps.end()) asked = m_steps.insert(asked, ruling(event, Verdict::Asked));
    QStringList secrets;
    for (const std::string& name : textsAt(event, "secrets"))
        secrets.append(Words::line(name));
    if (!secrets.isEmpty()) asked->what += fill(tr(" with %1"), {{secrets.join(", ")}});
    asked->request = request.seq;
}

void Decisions::noteAnswer(const audit::Event& event) {
    auto place = std::ranges::find(m_steps, questionOf(event.fields), &DecisionStep::openQuestion);
    if (place != m_steps.end()) (place++)->openQuestion.clear();
    m_steps.insert(place, answer(event));
}

DecisionStep Decisions::ruling(const json::object& event, Verdict verdict) const {
    DecisionStep step{.verdict = verdict,
                      .what = effectOf(event),
                      .capability = enumAt<Capability>(event, "capability"),
                      .target = textAt(event, "target")};
    if (verdict == Verdict::Asked) step.openQuestion = questionOf(event);
    const std::string recorded = textAt(event, "reason");
    const bool isToldBelow = std::ranges::any_of(m_story.diagnosis.blocks, [&](const audit::Block& block) {
        return block.obstacle.reason == recorded;
    });
    const std::string rule = textAt(event, "rule");
    const QString reason = isToldBelow ? QString() : BrokerWords::reason(rule, recorded);
    if (flagAt(event, "traced"))
        step.why.append(tr("Tried by %1").arg(Words::path(textAt(event, "program"))));
    if (!reason.isEmpty()) step.why.append(reason);
    if (!rule.empty() && (isToldBelow || !recorded.contains('"' + rule + '"')))
        step.why.append(tr("Rule: %1").arg(Words::line(rule)));
    const auto earlier = m_story.elsewhere.find(integerAt(event, "authorized_by").value_or(-1));
    if (earlier == m_story.elsewhere.end()) return step;
    step.earlierAnswer = earlier->first;
    step.why.append(tr("Answered at %1. %2")
                        .arg(Words::moment(earlier->second.time()), answererOf(earlier->second.fields)));
    return step;
}

DecisionStep Decisions::answer(const audit::Event& event) const {
    const auto by = enumAt<AnsweredBy>(event.fields, "by");
    DecisionStep step{verdictOf(enumAt<Decision>(event.fields, "decision").value_or(Decision::Deny), by),
                      {{answererOf(event.fields)}}};
    const QString took = Words::duration(Duration(integerAt(event.fields, "took_ms").value_or(0)));
    const bool byPerson = by == AnsweredBy::Console || by == AnsweredBy::Cli;
    step.why.append(byPerson ? scopeOf(event.fields).arg(took) : tr("After %1").arg(took));
    if (const auto limit = m_story.sameArguments.find(event.seq); limit != m_story.sameArguments.end())
        step.why.append(tr("Only for calls with %1").arg(Words::line(limit->second)));
    if (const auto message = m_story.messages.find(event.seq);
        message != m_story.messages.end() && !message->second.empty())
        step.why.append(tr("Message to the agent: “%1”").arg(Words::line(message->second, 2000)));
    return step;
}

QString Decisions::answererOf(const json::object& answer) {
    const QString user = Words::line(textAt(answer, "user"));
    switch (enumAt<AnsweredBy>(answer, "by").value_or(AnsweredBy::Withdrawn)) {
    case AnsweredBy::Console: return tr("By %1, in the console").arg(user);
    case AnsweredBy::Cli: return tr("By %1, on the command line").arg(user);
    case AnsweredBy::Timeout: return tr("No answer came in time");
    case AnsweredBy::Withdrawn: return tr("The agent stopped waiting");
    case AnsweredBy::Grant: return tr("By a remembered answer");
    }
    std::unreachable();
}

QString Decisions::scopeOf(const json::object& answer) {
    switch (enumAt<Scope>(answer, "scope").value_or(Scope::Once)) {
    case Scope::Once: return tr("Once, after %1");
    case Scope::Session: return tr("For the session, after %1");
    case Scope::Timed: return tr("For a set time, after %1");
    case Scope::Always: return tr("Until revoked, after %1");
    }
    std::unreachable();
}

Phrase Decisions::effectOf(const json::object& event) const {
    const std::string bytes = textAt(event, "target");
    if (textAt(event, "capability") == "syscall")
        return {{tr("Make the system call %1").arg(Words::line(bytes))}};
    const auto capability = enumAt<Capability>(event, "capability");
    const auto entrance = m_story.call.summary.started.entrance();
    if (!capability && entrance == audit::Entrance::Server)
        return {{tr("Start the server %1").arg(Words::line(textAt(event, "server")))}};
    if (!capability) return {{tr("Call %1").arg(Words::line(m_story.call.summary.tool))}};
    const bool isLink = targetIsPath(*capability) || capability == Capability::NetConnect;
    const Span target{Words::target(*capability, bytes, m_story.workspace()),
                      isLink ? Tone::Accent : Tone::Plain};
    switch (*capability) {
    case Capability::Exec: return {{tr("Run the command")}};
    case Capability::HostExec:
        return {{entrance == audit::Entrance::Hook ? tr("Run the command, with no sandbox")
                                                   : tr("Run the command outside the sandbox")}};
    case Capability::FsRead: return fill(tr("Read %1"), {target});
    case Capability::FsWrite: return fill(tr("Change %1"), {target});
    case Capability::ChangesApply: return fill(tr("Apply changes to %1"), {target});
    case Capability::NetConnect:
        if (!event.contains("resolved_from")) return fill(tr("Connect to %1"), {target});
        return fill(tr("Reach %1 at %2"),
                    {{Words::target(*capability, textAt(event, "resolved_from"))}, target});
    case Capability::NetListen: return fill(tr("Open port %1"), {target});
    case Capability::SecretUse: return fill(tr("Use the secret %1"), {target});
    case Capability::ToolCall: return fill(tr("Call %1"), {target});
    case Capability::AgentSpawn: return fill(tr("Start the agent %1"), {target});
    }
    std::unreachable();
}

} // namespace gatehouse::ui

#include "broker/audit/record.h"

namespace gatehouse::audit {

Event Event::parse(Seq seq, std::string_view line) {
    return {seq, std::string(line), parseObject(line).value_or(json::object())};
}

std::optional<EventType> Event::type() const {
    return enumAt<EventType>(fields, "type");
}

Time Event::time() const {
    return parseTime(textAt(fields, "time")).value_or(Time());
}

bool Event::hasPayload(std::string_view role) const {
    return objectAt(fields, "payloads").contains(role);
}

CallSummary CallSummary::from(Event started) {
    CallSummary call{.id = textAt(started.fields, "call"),
                     .session = textAt(started.fields, "session"),
                     .agent = textAt(started.fields, "agent"),
                     .tool = textAt(started.fields, "tool"),
                     .target = textAt(started.fields, "target"),
                     .decision = enumAt<Decision>(started.fields, "decision").value_or(Decision::Deny)};
    call.started = std::move(started);
    return call;
}

void CallSummary::advance(const Event& event) {
    const std::optional<EventType> type = event.type();
    if (type == EventType::ConsentRequested) {
        asked = waiting = true;
    } else if (type == EventType::ConsentAnswered) {
        waiting = false;
        answer = enumAt<Decision>(event.fields, "decision");
        answeredBy = enumAt<AnsweredBy>(event.fields, "by");
    } else if (type == EventType::AccessDecided) {
        if (enumAt<Decision>(event.fields, "decision") == Decision::Deny) ++blocked;
    } else if (type == EventType::CallFinished) {
        waiting = false;
        outcome = enumAt<Outcome>(event.fields, "outcome").value_or(Outcome::Error);
        exitCode = integerAt(event.fields, "exit_code");
        if (const auto took = integerAt(event.fields, "duration_ms")) duration = Duration(*took);
    }
}

} // namespace gatehouse::audit

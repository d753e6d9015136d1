#include "broker/audit/record.h"

#include <algorithm>

namespace gatehouse::audit {
namespace {

/// The network access that an event is about, if the call is a command or a server.
std::optional<Access> accessOfCommand(const CallSummary& call, const Event& event) {
    const auto capability = enumAt<Capability>(event.fields, "capability");
    const bool isCommand = enumAt<Capability>(call.started.fields, "capability") == Capability::Exec ||
                           call.started.entrance() == Entrance::Server;
    if (!isCommand || !capability || !usesNetwork(*capability)) return std::nullopt;
    return Access{*capability, textAt(event.fields, "target")};
}

} // namespace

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

bool Event::isUnsandboxed() const {
    const json::value* sandboxed = fields.if_contains("sandboxed");
    return sandboxed && *sandboxed == false;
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

bool CallSummary::goesToServer() const {
    if (const auto entrance = started.entrance()) return entrance == Entrance::Relay;
    return enumAt<Capability>(started.fields, "capability") == Capability::ToolCall;
}

void CallSummary::advance(const Event& event) {
    const std::optional<EventType> type = event.type();
    const auto decided = enumAt<Decision>(event.fields, "decision");
    const std::optional<Access> access = accessOfCommand(*this, event);
    const auto block = [&] {
        ++blocked;
        if (unreached.empty() && access && access->capability == Capability::NetConnect)
            unreached = access->target;
    };
    if (type == EventType::ConsentRequested) {
        asked = waiting = true;
        if (access) awaited.push_back(*access);
    } else if (type == EventType::ConsentAnswered) {
        if (const auto open = std::find(awaited.begin(), awaited.end(), access); open != awaited.end())
            awaited.erase(open);
        waiting = !awaited.empty();
        if (access && decided == Decision::Deny) return block();
        answer = decided;
        answeredBy = enumAt<AnsweredBy>(event.fields, "by");
    } else if (type == EventType::AccessDecided) {
        if (decided == Decision::Deny) block();
    } else if (type == EventType::CallFinished) {
        waiting = false;
        awaited.clear();
        outcome = enumAt<Outcome>(event.fields, "outcome").value_or(Outcome::Error);
        exitCode = integerAt(event.fields, "exit_code");
        if (const auto took = integerAt(event.fields, "duration_ms")) duration = Duration(*took);
    }
}

} // namespace gatehouse::audit

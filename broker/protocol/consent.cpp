#include "broker/protocol/consent.h"

namespace gatehouse::protocol {
namespace {

template <typename Enum>
Result<Enum> requiredAt(const json::object& object, std::string_view key) {
    if (const auto value = enumAt<Enum>(object, key)) return *value;
    return badInput(R"("{}" is not a known {})", textAt(object, key), key);
}

json::value changeAsJson(const std::optional<ToolChange>& change) {
    if (!change) return nullptr;
    return json::object{{"pinned", change->pinned}, {"offered", change->offered}};
}

/// A limit that read as absent would widen what is remembered, so one of another type is an error.
Result<> checkLimit(const json::object& object, std::string_view key, json::kind kind) {
    const json::value* value = object.if_contains(key);
    if (!value || value->is_null() || value->kind() == kind) return {};
    return badInput(R"("{}" must be a JSON {})", key, json::to_string(kind));
}

} // namespace

Scope ConsentRequest::suggestedScope() const {
    const bool isPlace = targetIsFolder || capability == Capability::NetConnect;
    return isPlace && rememberable && warnings.empty() ? Scope::Session : Scope::Once;
}

bool ConsentRequest::offers(Scope scope) const {
    return scope == Scope::Once || (rememberable && (scope == Scope::Session || startedBy.empty()));
}

Scope Grant::scope() const {
    if (!session.empty()) return Scope::Session;
    return expires ? Scope::Timed : Scope::Always;
}

json::object toJson(const ConsentRequest& request) {
    return {{"id", request.id},
            {"agent", request.agent},
            {"session", request.session},
            {"call", request.call},
            {"tool", request.tool},
            {"workspace", request.workspace},
            {"mode", nameOf(request.mode)},
            {"session_started", formatTime(request.sessionStarted)},
            {"isolation", request.isolation ? json::value(nameOf(*request.isolation)) : json::value()},
            {"server", request.server},
            {"started_by", toJson(request.startedBy)},
            {"capability", nameOf(request.capability)},
            {"target", request.target},
            {"folder", request.targetIsFolder},
            {"details", request.details},
            {"reason", request.reason},
            {"command", request.command},
            {"secrets", toJson(request.secrets)},
            {"resolved_from", request.resolvedFrom},
            {"recipients", toJson(request.recipients)},
            {"arguments", request.arguments},
            {"description", request.description},
            {"tool_change", changeAsJson(request.toolChange)},
            {"cause", nameOf(request.cause)},
            {"rule", request.rule},
            {"rule_reason", request.ruleReason},
            {"warnings", toJson(request.warnings)},
            {"rememberable", request.rememberable},
            {"count", request.count},
            {"remaining_ms", request.remaining.count()},
            {"held", request.held}};
}

Result<ConsentRequest> readConsentRequest(const json::object& object) {
    ConsentRequest request;
    request.id = textAt(object, "id");
    request.agent = textAt(object, "agent");
    request.session = textAt(object, "session");
    request.call = textAt(object, "call");
    request.tool = textAt(object, "tool");
    request.workspace = textAt(object, "workspace");
    request.mode = TRY(requiredAt<Mode>(object, "mode"));
    request.sessionStarted = TRY(parseTime(textAt(object, "session_started")));
    request.isolation = enumAt<Isolation>(object, "isolation");
    request.server = textAt(object, "server");
    request.startedBy = textsAt(object, "started_by");
    request.capability = TRY(requiredAt<Capability>(object, "capability"));
    request.target = textAt(object, "target");
    request.targetIsFolder = flagAt(object, "folder");
    request.details = textAt(object, "details");
    request.reason = textAt(object, "reason");
    request.command = textAt(object, "command");
    request.secrets = textsAt(object, "secrets");
    request.resolvedFrom = textAt(object, "resolved_from");
    request.recipients = textsAt(object, "recipients");
    request.arguments = objectAt(object, "arguments");
    request.description = textAt(object, "description");
    if (const json::object& change = objectAt(object, "tool_change"); !change.empty())
        request.toolChange = ToolChange{objectAt(change, "pinned"), objectAt(change, "offered")};
    request.cause = TRY(requiredAt<AskCause>(object, "cause"));
    request.rule = textAt(object, "rule");
    request.ruleReason = textAt(object, "rule_reason");
    request.warnings = textsAt(object, "warnings");
    request.rememberable = flagAt(object, "rememberable");
    request.count = integerAt(object, "count").value_or(1);
    request.remaining = Duration(integerAt(object, "remaining_ms").value_or(0));
    request.held = flagAt(object, "held");
    return request;
}

json::object toJson(const ConsentAnswer& answer) {
    return {{"id", answer.id},
            {"decision", nameOf(answer.decision)},
            {"scope", nameOf(answer.scope)},
            {"lasts_ms", answer.lasts.count()},
            {"message", answer.message},
            {"by", nameOf(answer.by)},
            {"same_arguments", toJson(answer.sameArguments)}};
}

Result<ConsentAnswer> readConsentAnswer(const json::object& object) {
    ConsentAnswer answer;
    answer.id = textAt(object, "id");
    answer.decision = TRY(requiredAt<Decision>(object, "decision"));
    answer.scope = TRY(requiredAt<Scope>(object, "scope"));
    answer.lasts = Duration(integerAt(object, "lasts_ms").value_or(0));
    answer.message = textAt(object, "message");
    answer.by = TRY(requiredAt<AnsweredBy>(object, "by"));
    TRY(checkLimit(object, "same_arguments", json::kind::array));
    for (const json::value& name : arrayAt(object, "same_arguments")) {
        if (!name.is_string()) return badInput(R"("same_arguments" must hold the names of arguments)");
        answer.sameArguments.emplace_back(name.as_string());
    }
    if (answer.decision == Decision::Ask) return badInput("an answer is allow or deny");
    if (answer.by != AnsweredBy::Console && answer.by != AnsweredBy::Cli)
        return badInput("an answer comes from the console or the command line");
    if (answer.scope == Scope::Timed && (answer.lasts <= Duration::zero() || answer.lasts > kLongestDuration))
        return badInput("a timed answer must last longer than 0s and at most 100 years");
    return answer;
}

json::object toJson(const Grant& grant) {
    return {{"id", grant.id},
            {"agent", grant.agent},
            {"workspace", grant.workspace},
            {"session", grant.session.empty() ? json::value() : json::value(grant.session)},
            {"capability", nameOf(grant.capability)},
            {"target", grant.target},
            {"decision", nameOf(grant.decision)},
            {"scope", nameOf(grant.scope())},
            {"created", formatTime(grant.created)},
            {"expires", grant.expires ? json::value(formatTime(*grant.expires)) : json::value()},
            {"authorized_by", grant.authorizedBy},
            {"server", grant.server.empty() ? json::value() : json::value(grant.server)},
            {"arguments", grant.arguments}};
}

Result<Grant> readGrant(const json::object& object) {
    Grant grant;
    grant.id = textAt(object, "id");
    grant.agent = textAt(object, "agent");
    grant.workspace = textAt(object, "workspace");
    grant.session = textAt(object, "session");
    grant.capability = TRY(requiredAt<Capability>(object, "capability"));
    grant.target = textAt(object, "target");
    grant.decision = TRY(requiredAt<Decision>(object, "decision"));
    grant.created = TRY(parseTime(textAt(object, "created")));
    if (const std::string end = textAt(object, "expires"); !end.empty()) grant.expires = TRY(parseTime(end));
    grant.authorizedBy = integerAt(object, "authorized_by").value_or(0);
    TRY(checkLimit(object, "server", json::kind::string));
    TRY(checkLimit(object, "arguments", json::kind::object));
    grant.server = textAt(object, "server");
    grant.arguments = objectAt(object, "arguments");
    return grant;
}

} // namespace gatehouse::protocol

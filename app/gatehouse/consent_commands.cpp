#include "app/gatehouse/commands.h"
#include "app/shared/hints.h"
#include "app/shared/output.h"
#include "app/shared/requests.h"
#include "broker/protocol/client.h"
#include "broker/protocol/text.h"

#include <algorithm>
#include <utility>

namespace gatehouse::app {
namespace {

using protocol::ControlVerb;

Result<json::value> askBroker(const Invocation& given, ControlVerb verb, json::object with = {}) {
    protocol::Client broker(TRY(protocol::connectOrStartBroker(given.home, protocol::Door::Control)));
    return broker.ask(verb, std::move(with));
}

Result<> listRequests(const Invocation& given) {
    const json::value requests = TRY(askBroker(given, ControlVerb::ConsentList));
    if (given.has("--json")) {
        printJson(requests);
        return {};
    }
    for (const json::value& each : requests.as_array()) {
        const protocol::ConsentRequest request = TRY(protocol::readConsentRequest(each.as_object()));
        fmt::print("{}", describeRequest(request));
        if (request.capability == Capability::ChangesApply)
            fmt::print(
                "  {:<12}{}\n", "to read",
                protocol::printable(changesCommand(given.home, request.agent, request.workspace, {"diff"})));
        fmt::print("\n");
    }
    fmt::print("{}\n", requests.as_array().empty() ? "No request is waiting."
                                                   : "Answer with `gatehouse consent allow|deny ID`.");
    return {};
}

/// Whether the request is a spawned agent's, to which the broker cuts a longer answer.
Result<bool> outlastsAsker(const Invocation& given, const protocol::ConsentAnswer& answer) {
    if (answer.scope != Scope::Timed && answer.scope != Scope::Always) return false;
    const json::value requests = TRY(askBroker(given, ControlVerb::ConsentList));
    return std::ranges::any_of(requests.as_array(), [&](const json::value& request) {
        return textAt(request.as_object(), "id") == answer.id &&
               !arrayAt(request.as_object(), "started_by").empty();
    });
}

Result<> answerRequest(Decision decision, const Invocation& given) {
    protocol::ConsentAnswer answer{
        .id = *given.text("ID"), .decision = decision, .message = given.text("--message").value_or("")};
    const std::string span = given.text("--for").value_or("once");
    if (const auto scope = fromName<Scope>(span); scope && scope != Scope::Timed) {
        answer.scope = *scope;
    } else if (const auto lasts = parseDuration(span); lasts && *lasts > Duration::zero()) {
        answer.scope = Scope::Timed;
        answer.lasts = *lasts;
    } else {
        return badInput(R"(--for takes once, session, always or a duration such as 30m, not "{}")", span);
    }
    answer.sameArguments = given.texts("--same");
    if (given.has("--same") && answer.scope == Scope::Once)
        return badInput("--same limits a remembered answer; add --for session, always or a duration");
    const bool isCutShort = TRY(outlastsAsker(given, answer));
    TRY(askBroker(given, ControlVerb::ConsentAnswer, toJson(answer)));
    fmt::print(
        "{}{}.\n", decision == Decision::Allow ? "Allowed" : "Denied",
        isCutShort
            ? ", but only while this spawned agent runs. For an answer that lasts, add a rule to the policy"
            : "");
    return {};
}

std::string lifeOf(const protocol::Grant& grant) {
    if (!grant.session.empty()) return "session " + grant.session;
    return grant.expires ? "until " + formatLocalTime(*grant.expires) : "always";
}

std::string holderOf(const protocol::Grant& grant) {
    return grant.server.empty() ? grant.agent : fmt::format("{} (server {})", grant.agent, grant.server);
}

std::string coverOf(const protocol::Grant& grant) {
    constexpr std::size_t kLongestValue = 200;
    std::string cover = grant.target;
    for (std::string_view joint = " with "; const auto& [name, value] : grant.arguments) {
        const std::string text = json::serialize(value);
        cover += fmt::format("{}{} = {}{}", std::exchange(joint, " and "), std::string_view(name),
                             protocol::cutAtCharacter(text, kLongestValue),
                             text.size() > kLongestValue ? "…" : "");
    }
    return cover;
}

Result<> listGrants(const Invocation& given) {
    const json::value grants = TRY(askBroker(given, ControlVerb::GrantsList));
    if (given.has("--json")) {
        printJson(grants);
    } else if (grants.as_array().empty()) {
        fmt::print("No answer is remembered.\n");
    } else {
        std::vector<std::vector<std::string>> rows{
            {"ID", "AGENT", "DECISION", "LASTS", "WORKSPACE", "CAPABILITY", "TARGET"}};
        for (const json::value& each : grants.as_array()) {
            const protocol::Grant grant = TRY(protocol::readGrant(each.as_object()));
            rows.push_back({grant.id, holderOf(grant), std::string(nameOf(grant.decision)), lifeOf(grant),
                            grant.workspace, std::string(nameOf(grant.capability)), coverOf(grant)});
        }
        printTable(rows);
    }
    return {};
}

Result<> revokeGrant(const Invocation& given) {
    TRY(askBroker(given, ControlVerb::GrantsRevoke, {{"id", *given.text("ID")}}));
    fmt::print("Revoked.\n");
    return {};
}

void addSessionCommand(Command& sessions, const char* name, ControlVerb verb, const char* summary,
                       const char* done) {
    sessions.add(name, summary)
        .argument("ID", "The session, from `gatehouse status`")
        .runs([verb, done](const Invocation& given) -> Result<> {
            TRY(askBroker(given, verb, {{"id", *given.text("ID")}}));
            fmt::print("{}\n", done);
            return {};
        });
}

void addAnswerCommand(Command& consent, Decision decision, const std::string& summary) {
    consent.add(std::string(nameOf(decision)), summary)
        .argument("ID", "The request, from `gatehouse consent list`")
        .option("--for", "SPAN", "once (the default), session, always, or a duration such as 30m")
        .listOption("--same", "ARGUMENT",
                    "Remember it only for calls in which these arguments have the same values")
        .option("--message", "TEXT", "Something to tell the agent")
        .runs(std::bind_front(answerRequest, decision));
}

} // namespace

void addConsentCommands(Command& program) {
    Command& consent = program.add("consent", "List and answer waiting requests");
    consent.add("list", "List the requests that wait for an answer").json().runs(listRequests);
    addAnswerCommand(consent, Decision::Allow, "Allow a request");
    addAnswerCommand(consent, Decision::Deny, "Deny a request");

    Command& grants = program.add("grants", "List and revoke remembered answers");
    grants.add("list", "List the remembered answers").json().runs(listGrants);
    grants.add("revoke", "Forget an answer")
        .argument("ID", "The grant, from `gatehouse grants list`")
        .runs(revokeGrant);

    Command& sessions = program.add("sessions", "End a session, or cut its network");
    addSessionCommand(sessions, "stop", ControlVerb::SessionsStop, "End a session and all its commands",
                      "The session has been stopped.");
    addSessionCommand(sessions, "cut", ControlVerb::SessionsCut,
                      "Close a session's connections, and refuse new ones",
                      "The session's network is cut; `gatehouse sessions restore` gives it back.");
    addSessionCommand(sessions, "restore", ControlVerb::SessionsRestore, "Give a session its network back",
                      "The session has its network again.");
}

} // namespace gatehouse::app

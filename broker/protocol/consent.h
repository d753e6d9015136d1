#pragma once

#include "broker/protocol/time.h"
#include "broker/protocol/vocabulary.h"
#include "sandbox/isolation.h"
#include "sandbox/os/json.h"

namespace gatehouse::protocol {

/// Why a person is asked.
enum class AskCause { NoRule, Rule, AdminRule, Guard };
constexpr auto namesOf(AskCause) {
    return names("no_rule", "rule", "admin_rule", "guard");
}

/// A server's tool that is no longer as it was pinned. Each side is its definition as MCP lists it.
struct ToolChange {
    json::object pinned;
    json::object offered;
    bool operator==(const ToolChange&) const = default;
};

/// One question for a person. The log keeps it as what was shown.
struct ConsentRequest {
    std::string id;
    std::string agent;
    std::string session;
    std::string call;
    std::string tool;
    std::string workspace;
    Mode mode = Mode::Connected;
    Time sessionStarted;
    std::optional<Isolation> isolation; ///< None where nothing is sandboxed.
    std::string server; ///< Set when it is one of the agent's MCP servers that asks, from its own sandbox.
    std::vector<std::string> startedBy; ///< For a spawned agent: its parent's name, and so on up to the hub.

    Capability capability = Capability::Exec;
    std::string target;
    bool targetIsFolder = false;
    std::string details; ///< The agent's other arguments that the answer covers, such as a command's stdin.
    std::string reason;  ///< The agent's own claim, unverified.

    std::string command;                 ///< The running command that wants it, if it arose from one.
    std::vector<std::string> secrets;    ///< With a host: those bound to it, which a yes allows too.
    std::string resolvedFrom;            ///< With a local address: the approved name that leads to it.
    std::vector<std::string> recipients; ///< With a secret: the hosts that would get it.

    json::object arguments;               ///< With a tool: all of the call's.
    std::string description;              ///< With a tool: what its server says that it does.
    std::optional<ToolChange> toolChange; ///< With a tool: a yes accepts this change too.

    AskCause cause = AskCause::NoRule;
    std::string rule;
    std::string ruleReason; ///< The rule's `reason`, if its author gave one.
    std::vector<std::string> warnings;
    bool rememberable = true;

    std::int64_t count = 1; ///< How many identical calls wait on it.
    Duration remaining{};   ///< Until it is denied, when this was sent.
    bool held = false;      ///< Its clock is stopped.

    /// "This session" for a host or folder without a warning; otherwise once.
    Scope suggestedScope() const;

    /// Whether an answer can last so long. Nothing that a person tells a spawned agent outlasts it.
    bool offers(Scope scope) const;
};

struct ConsentAnswer {
    std::string id;
    Decision decision = Decision::Deny; ///< Allow or Deny.
    Scope scope = Scope::Once;
    Duration lasts{}; ///< For Scope::Timed.
    std::string message;
    AnsweredBy by = AnsweredBy::Cli;
    std::vector<std::string> sameArguments; ///< It is remembered only for these arguments' present values.
};

/// A remembered answer.
struct Grant {
    std::string id;
    std::string agent;
    std::string workspace;
    std::string session; ///< Set when it lasts for one session.
    Capability capability = Capability::Exec;
    std::string target;
    Decision decision = Decision::Deny;
    Time created;
    std::optional<Time> expires;
    std::int64_t authorizedBy = 0; ///< The `seq` of the answer behind it.
    std::string server;            ///< Set when it was given to one of the agent's servers.
    json::object arguments;        ///< With a tool: it covers only calls with these values.

    Scope scope() const;
};

using gatehouse::toJson;
json::object toJson(const ConsentRequest& request);
json::object toJson(const ConsentAnswer& answer);
json::object toJson(const Grant& grant);

Result<ConsentRequest> readConsentRequest(const json::object& object);
Result<ConsentAnswer> readConsentAnswer(const json::object& object);
Result<Grant> readGrant(const json::object& object);

} // namespace gatehouse::protocol

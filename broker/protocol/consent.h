#pragma once

#include "broker/protocol/time.h"
#include "broker/protocol/vocabulary.h"
#include "sandbox/os/json.h"

namespace gatehouse::protocol {

/// Why a person is asked.
enum class AskCause { NoRule, Rule, AdminRule };
constexpr auto namesOf(AskCause) {
    return names("no_rule", "rule", "admin_rule");
}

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

    Capability capability = Capability::Exec;
    std::string target;
    bool targetIsFolder = false;
    std::string details; ///< The agent's other arguments that the answer covers, such as a command's stdin.
    std::string reason;  ///< The agent's own claim, unverified.

    std::string command;                 ///< The running command that wants it, if it arose from one.
    std::vector<std::string> secrets;    ///< With a host: those bound to it, which a yes allows too.
    std::string resolvedFrom;            ///< With a local address: the approved name that leads to it.
    std::vector<std::string> recipients; ///< With a secret: the hosts that would get it.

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
};

struct ConsentAnswer {
    std::string id;
    Decision decision = Decision::Deny; ///< Allow or Deny.
    Scope scope = Scope::Once;
    Duration lasts{}; ///< For Scope::Timed.
    std::string message;
    AnsweredBy by = AnsweredBy::Cli;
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

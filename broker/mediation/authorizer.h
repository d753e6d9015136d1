#pragma once

#include "broker/mediation/call.h"

// Turns a Need into a yes or a no: by the policy, then by remembered answers, then by asking.
namespace gatehouse::mediation {

/// What can be said about a need without asking anybody.
struct Ruling {
    policy::Verdict verdict;
    std::optional<audit::Seq> authorizedBy;
    bool byEarlierAnswer = false;

    /// Adds `decision`, `rule`, `reason` and `authorized_by` to an event.
    void describeIn(json::object& fields) const;
};

Ruling denial(std::string rule, std::string reason);

/// By the policy and the grants. Requires a valid policy.
Ruling decide(const Call& call, const Need& need);

/// Likewise, and uses up a pass from request_access if one settles an ask.
Ruling rule(Call& call, const Need& need);

/// Acts on a ruling that the log has: passes, refuses, or waits for a person.
Task<Result<>> enforce(Call& call, Need need, Ruling ruling);

/// Decides, records and enforces a need that a tool finds while it runs.
Task<Result<>> authorize(Call& call, Need need);

} // namespace gatehouse::mediation

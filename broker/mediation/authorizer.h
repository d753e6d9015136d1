#pragma once

#include "broker/mediation/call.h"

// Turns a Need into a yes or a no: by the policy, then by remembered answers, then by asking.
namespace gatehouse::mediation {

constexpr const char* kCutRule = "network.cut";

Ruling denial(std::string rule, std::string reason);

/// By the policy and the grants. Requires a valid policy.
Ruling decide(const Session& session, const Need& need);

/// Likewise, and uses up a pass or voucher from request_access if one settles an ask.
Ruling rule(Call& call, const Need& need);

/// Records a ruling as access.decided.
Task<Result<>> recordRuling(Call& call, const Need& need, const Ruling& ruling);

/// Waits for a person if a ruling that the log has says to ask. It leaves the call's outcome alone, so it
/// suits what a command can do without, such as one connection.
Task<Result<Ruling>> settle(Call& call, Need need, Ruling ruling);

/// Rules, records and settles.
Task<Result<Ruling>> clear(Call& call, Need need);

/// Settles a ruling that the log has, and refuses the call unless that allows.
Task<Result<>> enforce(Call& call, Need need, Ruling ruling);

/// Decides, records and enforces a need that a tool finds while it runs.
Task<Result<>> authorize(Call& call, Need need);

} // namespace gatehouse::mediation

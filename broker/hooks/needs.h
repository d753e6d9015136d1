#pragma once

#include "broker/clients/hook_tools.h"
#include "broker/hooks/hazards.h"
#include "broker/mediation/call.h"

// Turns what a client's tool would do into questions for the policy.
namespace gatehouse::hooks {

using Needs = std::vector<mediation::Need>;

/// For a client that runs as the user, where this decision is all that holds it. `folder` is its current one.
Task<Result<Needs>> needsOutside(mediation::Call& call, const clients::Action& action,
                                 const std::string& folder, Hazards& hazards);

/// For a wrapped client. Its sandbox and gate already settle files and hosts, so nothing is asked about
/// those.
Needs needsInside(const mediation::Call& call, const clients::Action& action, const std::string& folder);

} // namespace gatehouse::hooks

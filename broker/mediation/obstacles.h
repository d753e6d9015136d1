#pragma once

#include "broker/mediation/execution.h"
#include "broker/policy/remedy.h"

// Tells the agent, in a call's notes, what was blocked and what would allow it.
namespace gatehouse::mediation {

policy::Obstacle obstacleTo(const Call& call, const Need& need, const policy::Verdict& refusal);

/// `lead` says what happened, unless the call's refusal does. The remedy follows it in the same note.
void noteObstacle(Call& call, std::string lead, const policy::Obstacle& obstacle);

/// For a policy::hiddenPath().
void noteHiddenPath(Call& call, const policy::Obstacle& obstacle);

/// For a policy::reachedLimit(). It is recorded with the call's end.
void noteLimit(Call& call, policy::Obstacle obstacle);

/// Notes the system calls and limits that a command ran into, and has them recorded with the call's end.
void noteBlocks(Call& call, const Job& job, const sandbox::Report& report);

} // namespace gatehouse::mediation

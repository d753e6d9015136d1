#pragma once

#include "broker/policy/policy.h"
#include "sandbox/host/host.h"

namespace gatehouse::mediation {

/// What a session's sandboxes borrow from this machine, looked up once.
struct Surroundings {
    policy::Subject subject;
    std::vector<std::string> machineWide; ///< Those of `subject.system` that are not the user's toolchains.
    sandbox::Account account;
    Environment caller;
    sandbox::GeneratedFiles files;

    std::string stageOwner; ///< The agent whose stage it works in: its own, or its hub's.
    int depth = 0;          ///< Above 0 for a spawned agent and its servers, which keep no state.
    std::string spawnedBy;  ///< Then the spawn_agent call.

    bool hasScratchWorkspace() const;

    /// The same for one of the agent's servers, which has no share in its preset.
    Surroundings forServer(std::string name) const;
};

/// Blocks. A folder that is the home folder, or above it, is replaced by an empty workspace.
Surroundings survey(const std::string& agent, const std::string& folder, Environment caller);

} // namespace gatehouse::mediation

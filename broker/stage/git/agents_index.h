#pragma once

#include "broker/stage/git/stale_files.h"

// The agent's index is the person's, moved to the agent's HEAD, with the agent's own `git add`s on top.
namespace gatehouse::stage::git {

/// The commits of one checkout's HEAD.
struct Heads {
    Id personsBefore;
    Id persons;
    Id agentsBefore; ///< The one that its index goes with.
    Id agents;
};

enum class Adds { Keep, OnlyOfStagedFiles };

/// Stages the index that the agent should have, if it is not the person's. True if it has adds of the agent's
/// own.
Result<bool> refreshIndex(Repository& repository, const Checkout& checkout, const Heads& heads,
                          const StaleFiles& stale, Adds adds);

/// Whether some of a checkout's files may be absent from the sandbox.
bool isPartlyAbsent(const Scope& scope, const Checkout& checkout, const std::vector<std::string>& hidden);

} // namespace gatehouse::stage::git

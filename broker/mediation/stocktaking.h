#pragma once

#include "broker/mediation/services.h"

// Work on all the stages at once.
namespace gatehouse::mediation {

enum class Listing {
    Reviewable, ///< Those with changes, commits or an apply to undo.
    AllWithSizes
};

/// The most recently changed first.
Task<std::vector<protocol::StageSummary>> listStages(Services& services, Listing listing);

/// Gives the bytes freed. It passes over a workspace in which the agent has a session open.
Task<Result<std::int64_t>> pruneStages(Services& services);

} // namespace gatehouse::mediation

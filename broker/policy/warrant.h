#pragma once

#include "broker/policy/policy.h"

namespace gatehouse::policy {

/// What a token or a parent hands on. A list that is not there narrows nothing; an empty one leaves nothing.
struct Bounds {
    std::optional<std::vector<std::string>> tools; ///< Globs.
    std::optional<std::vector<std::string>> paths; ///< Real, absolute paths, with all that is under them.
    std::optional<std::vector<std::string>> hosts; ///< As a net.connect rule matches them.
};

/// Narrows a Subject. Each verdict on it is the strictest of its own policy's, its bounds' and its giver's.
struct Warrant {
    Bounds bounds;
    std::string token;                    ///< The id of the token at the start of the chain, if one is.
    std::shared_ptr<const Subject> giver; ///< The parent, for a spawned agent.
    std::vector<Glob> toolGlobs;          ///< Its bounds, compiled.
    std::vector<Glob> hostGlobs;
};

/// For a session that showed a token. Bad input names the entry that is no glob, path or host.
Result<std::shared_ptr<const Warrant>> warrantOfToken(std::string token, Bounds bounds);

/// For an agent that `giver` spawns. Bad input is as above.
Result<std::shared_ptr<const Warrant>> delegate(const Subject& giver, Bounds bounds);

} // namespace gatehouse::policy

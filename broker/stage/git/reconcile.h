#pragma once

#include "broker/stage/git/repository.h"

namespace gatehouse::stage::git {

/// What a discard or an undo asks for, besides catching up.
struct Wishes {
    Refs refs;                 ///< What the agent must have, as overlaid() takes them.
    Refs known;                ///< Likewise, the real refs that those go with.
    bool afterDiscard = false; ///< A `git add` goes with its file.
};

/// Brings the agent's refs and index up to date with the person's, in a repository that is loaded.
/// Gives sentences for the agent.
Result<std::vector<std::string>> reconcile(Repository& repository, const Wishes& wishes);

/// The little that is safe where the refs or objects cannot be read: an index that has gone stale is dropped.
Result<std::vector<std::string>> reconcileUnread(Repository& repository, const std::string& format);

} // namespace gatehouse::stage::git

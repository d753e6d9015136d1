#pragma once

#include "broker/stage/git/history.h"

#include <set>

namespace gatehouse::stage::git {

/// All that a run of commits would bring.
struct Contents {
    std::vector<protocol::Commit> commits;        ///< Oldest first.
    std::map<std::string, std::set<Id>> versions; ///< The blobs at each path that is touched, from the top.
    std::map<std::string, Node> latest;           ///< What each is in the end.
    std::set<Id> missing;                         ///< The objects that the real repository lacks.
};

/// Reads and checks all that `commits` hold, which come parents first. It refuses what `git fsck --strict`
/// would. `start` is the commit from which the branch moves, if it has one.
Result<Contents> inspect(Objects& objects, const std::vector<Id>& commits, const Id& start);

/// Each commit with its message and its patch. Once `limit` bytes are reached, it says that more is left.
Result<std::string> describe(Objects& objects, const std::vector<protocol::Commit>& commits,
                             std::size_t limit);

} // namespace gatehouse::stage::git

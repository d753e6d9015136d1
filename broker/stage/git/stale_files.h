#pragma once

#include "broker/stage/git/repository.h"

// A staged file lacks what the person has committed to it since. The agent's next commit would take that out
// again.
namespace gatehouse::stage::git {

struct MergedFile {
    Id before; ///< The blob that the staged file was.
    std::string bytes;
};

struct StaleFiles {
    std::map<std::string, MergedFile> merged; ///< By their paths from the top.
    std::vector<std::string> inConflict;      ///< As a review has them.
};

/// Merges the person's changes into the staged files that differ between two of their commits.
Result<StaleFiles> mergeStaleFiles(Repository& repository, const Checkout& checkout, const Id& from,
                                   const Id& to);

} // namespace gatehouse::stage::git

#pragma once

#include "broker/mediation/network.h"
#include "broker/mediation/surroundings.h"
#include "broker/policy/file_view.h"
#include "broker/stage/stage.h"

namespace gatehouse::mediation {

/// All that decides which files a sandbox has. With equal terms, one view serves.
struct Terms {
    std::shared_ptr<const policy::Policy> policy;
    std::string rules; ///< Changes with the policy, and when the time turns a file rule on or off.
    std::vector<policy::Opening> openings;
    bool operator==(const Terms&) const = default;
};

/// One tree of a view that lies on a stage.
struct StagedTree {
    std::string path;
    policy::Origin origin = policy::Origin::Workspace;
    stage::Claim claim;
    stage::Generation generation = 0;
    bool mayBeStagedFolder = false; ///< A part of the project that is not among the real files.
};

/// A view before anything is mounted.
struct ViewPlan {
    Terms terms;
    policy::FileView files;
    std::vector<StagedTree>
        staged; ///< The writable trees, in their order, but for those that are written directly.
    /// A mount stays with the file that it was made from, so the view is out of date once one of these is
    /// replaced.
    std::vector<std::pair<std::string, stage::Identity>> landmarks;
    Furnishings furnishings;
    bool hidesByPattern = false;
    bool framesWorkspace = false; ///< The workspace is a read-only folder with only the handed paths in it.
    std::string newFile;          ///< Made in its stage if it is missing, so that it can be lent.
};

/// Blocks.
Result<ViewPlan> planView(Terms terms, const protocol::Home& home, const Surroundings& around);

} // namespace gatehouse::mediation

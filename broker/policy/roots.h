#pragma once

#include "broker/policy/access.h"
#include "broker/policy/folder_reader.h"

namespace gatehouse::policy {

constexpr std::size_t kMaxGrantedTrees = 200;

/// A path that a sandbox must be able to reach.
struct Root {
    Origin origin = Origin::System;
    Access access = Access::None; ///< None only for a workspace that is asked about.
    bool isFolder = true;
    bool isOwnTree = false; ///< Rather than part of the tree around it. Some are from the start.
};

using Roots = std::map<std::string, Root>;

/// The workspace, the system's paths and what is granted, as far as they exist and the policy lets them be
/// seen.
Result<Roots> findRoots(const FileAccess& access, const std::vector<Opening>& openings, FolderReader& reader);

Failure tooManyGrantedTrees();

} // namespace gatehouse::policy

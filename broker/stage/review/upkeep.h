#pragma once

#include "broker/stage/project.h"

// What keeps the state folder small. All of it blocks.
namespace gatehouse::stage {

/// Without its sessions and size. Requires a project that has caught up.
protocol::StageSummary summarise(Project& project);

/// On disk, following no link.
std::int64_t bytesIn(const std::vector<StoredFolder>& folders);

/// Drops ignored folders, settled files, the private HOME's caches and older undo data. Of a workspace that
/// has gone and has no work staged, it removes everything. Requires that no session is open.
Result<> prune(Project& project, const std::vector<StoredFolder>& folders);

} // namespace gatehouse::stage

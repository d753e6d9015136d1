#pragma once

#include "broker/stage/tree.h"

namespace gatehouse::stage {

/// The files as one side sees them, by absolute path.
class VisibleFiles {
public:
    virtual ~VisibleFiles() = default;

    /// A regular file, reached through no link. Anything else is an error with code ENOENT.
    virtual Result<Fd> open(const std::string& path) = 0;
};

/// One agent's files as its sandboxes see them, across all its stages in one workspace. Paths are absolute,
/// no link is followed, and every call blocks.
class StagedView : public VisibleFiles {
public:
    /// The files and links at or below `folder` that the agent added, changed or deleted. Sorted.
    virtual std::vector<std::string> changedUnder(const std::string& folder) = 0;

    /// The git folders, named ".git" or lying outside the workspace, in which it changed anything.
    virtual std::vector<std::string> changedGitFolders() = 0;

    /// The real file as it was when the agent first changed it, if that is known and at most 4 MiB.
    /// Empty if there was none.
    virtual std::optional<std::string> baseOf(const std::string& path) = 0;

    /// Whether any of the agent's processes is running.
    virtual bool isBusy() const = 0;

    /// What the policy hides from its sandboxes, as far as they have been built. Sorted.
    virtual std::vector<std::string> hidden() = 0;

    /// Stages a file, or with nothing its deletion, as if the agent had. The real file as it is now becomes
    /// its base.
    virtual Result<> put(const std::string& path, const std::optional<std::string>& bytes) = 0;

    /// Drops what is staged at or below each path, so that the real files show again.
    virtual Result<> revert(const std::vector<std::string>& paths) = 0;
};

} // namespace gatehouse::stage

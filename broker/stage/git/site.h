#pragma once

#include "broker/stage/staged_view.h"

// Where a workspace's repositories are. Only real files say where a git folder or a working folder lies.
namespace gatehouse::stage::git {

struct Scope {
    std::string agent;
    std::string workspace;
    std::vector<std::string> gitFolders;
    std::string store;

    /// The workspace or outer git folder that holds `path`. Empty if none does.
    std::string rootOf(const std::string& path) const;

    /// A path as a review has it.
    std::string shown(const std::string& path) const;
};

/// A working folder, with its own HEAD and index.
struct Checkout {
    std::string top;
    std::string own; ///< Where those lie in the git folder: empty, or "worktrees/NAME".

    std::string file(std::string_view name) const;
    std::string head() const { return file("HEAD"); }
};

/// One git folder that holds objects and refs.
struct Site {
    std::string folder;
    bool isReal = false;             ///< Otherwise the agent made it.
    std::vector<Checkout> checkouts; ///< The person's.
    std::optional<Checkout> home;    ///< The one whose files the agent works on.
    std::vector<std::string> staged; ///< Relative and sorted.

    std::string path(std::string_view relative) const;
    bool isStaged(const std::string& relative) const;
    std::vector<std::string> stagedIn(std::string_view relativeFolder) const;
};

/// Without what is staged.
Site realSiteAt(const Scope& scope, const std::string& folder);
Site siteAt(const Scope& scope, StagedView& view, const std::string& folder);

/// The git folders in which something is staged, with each submodule's as one of its own.
std::vector<std::string> stagedGitFolders(StagedView& view);

/// The git folder of the repository that the workspace is in. Empty if there is none.
std::string mainGitFolder(const Scope& scope);

/// Those of the repositories inside the workspace that hold one of `paths`.
std::vector<std::string> gitFoldersAround(const Scope& scope, const std::vector<std::string>& paths);

/// The name of a format that libgit2 cannot read, if the repository has one.
std::string foreignFormatOf(const Site& site, StagedView& view);

/// The steps of a merge, a rebase or the like leave these beside HEAD.
inline constexpr std::array kOperationFiles{"MERGE_HEAD",   "CHERRY_PICK_HEAD", "REVERT_HEAD", "BISECT_START",
                                            "rebase-merge", "rebase-apply",     "sequencer"};

bool isPersonInOperation(const Site& site, const Checkout& checkout);

/// Git in the sandbox changed what was about to be written. Its code is EAGAIN.
Failure overtaken();

bool realExists(const std::string& path);

/// A regular file's contents, or nothing if there is none.
Result<std::optional<std::string>> readReal(const std::string& path, std::size_t limit);
Result<std::optional<std::string>> readStaged(StagedView& view, const std::string& path, std::size_t limit);

/// The first line of a small real file. Empty if it cannot be read.
std::string realLine(const std::string& path);

/// All that lies below a real folder, with each folder before its contents. Relative.
Result<std::vector<std::pair<std::string, FileKind>>> listReal(const std::string& folder);

} // namespace gatehouse::stage::git

#pragma once

#include "sandbox/os/process.h"

namespace gatehouse::sandbox::host {

struct Repository {
    std::string folder;  ///< Holds the objects and, for a worktree, that worktree's own git folder.
    std::string pointer; ///< The `.git` file that leads there, where `.git` is not the folder itself.
};

/// The user's own repository that the workspace belongs to. One that holds the home folder does not count.
std::optional<Repository> repositoryOf(const std::string& workspace, const std::string& home);

/// What the system's `git config ARGUMENTS` prints in `folder`. That command only reads settings: it
/// starts no hook, filter or pager. Nothing if it fails or takes more than a moment.
std::optional<std::string> askGitConfig(const std::vector<std::string>& arguments,
                                        const Environment& environment, const std::string& folder);

} // namespace gatehouse::sandbox::host

#pragma once

#include "broker/protocol/home.h"

// Where stages and private HOME folders are kept in the state folder.
namespace gatehouse::stage {

struct StageKey {
    std::string agent;
    std::string workspace;
    std::string folder; ///< The workspace, one of its git folders, or a folder granted for writing.
    auto operator<=>(const StageKey&) const = default;
};

/// The folder of a stage's layers, made and labelled if it is new.
Result<std::string> openStore(const protocol::Home& home, const StageKey& key);

/// The folders, sorted, in which this agent has staged writes for this workspace.
std::vector<std::string> foldersWithWrites(const protocol::Home& home, const std::string& agent,
                                           const std::string& workspace);

/// Whether one of its stages has an entry at this path.
bool isStaged(const protocol::Home& home, const std::string& agent, const std::string& workspace,
              const std::string& path);

/// An agent's private HOME in one workspace or, if that is empty, in all.
Result<std::string> openPrivateHome(const protocol::Home& home, const std::string& agent,
                                    const std::string& workspace);

} // namespace gatehouse::stage

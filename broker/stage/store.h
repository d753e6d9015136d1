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

/// Where one agent's applies in a workspace, and git's notes, are kept.
Result<std::string> openProjectStore(const protocol::Home& home, const std::string& agent,
                                     const std::string& workspace);

struct StoredFolder {
    StageKey key;
    std::string path;
};

std::vector<StoredFolder> projectStores(const protocol::Home& home);
std::string historyIn(const std::string& projectStore);

/// Every folder that belongs to some agent's workspace: stages, private homes and project stores.
std::vector<StoredFolder> storedFolders(const protocol::Home& home);

/// The folders, sorted, in which this agent has staged writes for this workspace.
std::vector<std::string> foldersWithWrites(const protocol::Home& home, const std::string& agent,
                                           const std::string& workspace);

/// Whether one of its stages has an entry at this path.
bool isStaged(const protocol::Home& home, const std::string& agent, const std::string& workspace,
              const std::string& path);

/// The private HOME of an agent, or of one of its servers, in one workspace or, if that is empty, in all.
Result<std::string> openPrivateHome(const protocol::Home& home, const std::string& agent,
                                    const std::string& workspace, const std::string& server = {});

} // namespace gatehouse::stage

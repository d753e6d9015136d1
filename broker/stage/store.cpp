#include "broker/stage/store.h"

#include "broker/stage/tree.h"
#include "sandbox/os/files.h"
#include "sandbox/os/json.h"
#include "sandbox/os/paths.h"

#include <algorithm>

namespace gatehouse::stage {
namespace {

constexpr std::int64_t kStoreVersion = 1;
constexpr std::size_t kMaxLabelBytes = 1024 * 1024;

/// Names and paths may hold any character, so a folder goes by their hash.
std::string folderName(const StageKey& key) {
    return sha256Of(key.agent + '\0' + key.workspace + '\0' + key.folder).substr(0, 32);
}

std::vector<std::string> namesIn(const std::string& folder) {
    const auto opened = openFile(folder, O_PATH | O_DIRECTORY);
    return opened ? listFolder(*opened).value_or(std::vector<std::string>()) : std::vector<std::string>();
}

std::vector<StoredFolder> labelledIn(const std::string& parent) {
    std::vector<StoredFolder> folders;
    for (const std::string& name : namesIn(parent)) {
        std::string path = joinPath(parent, name);
        if (const auto label =
                parseObject(readFile(joinPath(path, "label.json"), kMaxLabelBytes).value_or("")))
            folders.push_back(
                {{textAt(*label, "agent"), textAt(*label, "workspace"), textAt(*label, "folder")},
                 std::move(path)});
    }
    return folders;
}

/// The label says whose the folder is, and in which format.
Result<std::string> openLabelled(const std::string& parent, const StageKey& key) {
    std::string folder = joinPath(parent, folderName(key));
    const std::string labelFile = joinPath(folder, "label.json");
    if (const auto text = readFile(labelFile, kMaxLabelBytes)) {
        const auto version = integerAt(parseObject(*text).value_or(json::object()), "version");
        if (version > kStoreVersion)
            return fail("{} was made by a newer Gatehouse; upgrade this one", folder);
        if (version) return folder;
    }
    TRY(makePrivateFolders(folder));
    const json::object label{{"version", kStoreVersion},
                             {"agent", key.agent},
                             {"workspace", key.workspace},
                             {"folder", key.folder}};
    TRY(replaceFile(labelFile, json::serialize(label) + "\n"));
    return folder;
}

} // namespace

Result<std::string> openStore(const protocol::Home& home, const StageKey& key) {
    return openLabelled(home.inState("stages"), key);
}

Result<std::string> openProjectStore(const protocol::Home& home, const std::string& agent,
                                     const std::string& workspace) {
    return openLabelled(home.inState("projects"), {agent, workspace});
}

std::vector<StoredFolder> projectStores(const protocol::Home& home) {
    return labelledIn(home.inState("projects"));
}

std::string historyIn(const std::string& projectStore) {
    return joinPath(projectStore, "history");
}

std::vector<StoredFolder> storedFolders(const protocol::Home& home) {
    std::vector<StoredFolder> folders;
    for (const char* kind : {"stages", "homes", "projects"})
        std::ranges::move(labelledIn(home.inState(kind)), std::back_inserter(folders));
    std::erase_if(folders, [](const StoredFolder& folder) { return folder.key.workspace.empty(); });
    return folders;
}

std::vector<std::string> foldersWithWrites(const protocol::Home& home, const std::string& agent,
                                           const std::string& workspace) {
    std::vector<std::string> folders;
    for (const auto& [key, store] : labelledIn(home.inState("stages")))
        if (key.agent == agent && key.workspace == workspace && !namesIn(joinPath(store, "upper")).empty())
            folders.push_back(key.folder);
    std::ranges::sort(folders);
    return folders;
}

bool isStaged(const protocol::Home& home, const std::string& agent, const std::string& workspace,
              const std::string& path) {
    return std::ranges::any_of(foldersWithWrites(home, agent, workspace), [&](const std::string& folder) {
        const auto upper =
            openFile(home.inState("stages/" + folderName({agent, workspace, folder}) + "/upper"), O_PATH);
        return upper && isWithin(path, folder) &&
               openBeneath(*upper, relativeTo(path, folder), O_PATH | O_NOFOLLOW);
    });
}

Result<std::string> openPrivateHome(const protocol::Home& home, const std::string& agent,
                                    const std::string& workspace, const std::string& server) {
    const StageKey key{agent, workspace, server.empty() ? "" : "server:" + server};
    std::string files = joinPath(TRY(openLabelled(home.inState("homes"), key)), "files");
    TRY(makePrivateFolders(files));
    return files;
}

} // namespace gatehouse::stage

#include "broker/stage/git/site.h"

#include "broker/stage/git/library.h"
#include "sandbox/os/files.h"
#include "sandbox/os/paths.h"

#include <git2/config.h>

#include <algorithm>
#include <climits>
#include <set>

namespace gatehouse::stage::git {
namespace {

Result<std::optional<std::string>> contentsOf(const Result<Fd>& file, std::size_t limit) {
    if (file)
        return S_ISREG(TRY(statusOf(*file)).st_mode) ? std::optional(TRY(readAll(file->get(), limit)))
                                                     : std::nullopt;
    const int code = file.error().code;
    if (code == ENOENT || code == ENOTDIR || code == ELOOP) return std::nullopt;
    return Failure(file.error());
}

std::string realSetting(const std::string& folder, const char* key) {
    const std::string path = joinPath(folder, "config");
    const auto config = acquire("read settings", git_config_free, git_config_open_ondisk, path.c_str());
    if (!config) return {};
    const auto entry =
        acquire("read a setting", git_config_entry_free, git_config_get_entry, config->get(), key);
    return entry && (*entry)->value ? (*entry)->value : "";
}

std::vector<Checkout> checkoutsOf(const std::string& folder) {
    std::vector<Checkout> checkouts;
    if (baseName(folder) == ".git") {
        if (realSetting(folder, "core.bare") != "true") checkouts.push_back({parentOf(folder)});
    } else if (const std::string top = realSetting(folder, "core.worktree"); !top.empty()) {
        checkouts.push_back({normalPath(top, folder)});
    }
    const auto worktrees = openNoLinks(joinPath(folder, "worktrees"), O_RDONLY | O_DIRECTORY);
    if (!worktrees) return checkouts;
    for (const std::string& name : listFolder(*worktrees).value_or(std::vector<std::string>())) {
        const std::string own = joinPath("worktrees", name);
        const std::string pointer = realLine(joinPath(folder, own + "/gitdir"));
        if (pointer.empty()) continue;
        const std::string top = parentOf(normalPath(pointer, joinPath(folder, own)));
        checkouts.push_back({resolveLinks(top).value_or(top), own});
    }
    return checkouts;
}

std::optional<Checkout> homeAmong(const std::vector<Checkout>& checkouts, const std::string& workspace) {
    std::optional<Checkout> home;
    for (const Checkout& checkout : checkouts)
        if (isWithin(workspace, checkout.top) && (!home || checkout.top.size() > home->top.size()))
            home = checkout;
    for (const Checkout& checkout : checkouts)
        if (!home && isWithin(checkout.top, workspace)) home = checkout;
    return home;
}

/// Whether a path in a git folder belongs to one of its submodules.
bool isOfSubmodule(const std::string& relative) {
    if (!relative.starts_with("worktrees/")) return relative.starts_with("modules/");
    const std::vector<std::string> names = componentsOf(relative);
    return names.size() > 3 && names[2] == "modules";
}

/// A submodule's name may have slashes, so its folder is the first on the way that has a HEAD.
std::string innermostGitFolder(StagedView& view, std::string folder, const std::string& path,
                               const std::set<std::string>& found) {
    while (isOfSubmodule(relativeTo(path, folder))) {
        const std::size_t modules = path.find("/modules/", folder.size());
        std::size_t end = path.find('/', modules + 1);
        do {
            end = path.find('/', end + 1);
            if (end == std::string::npos) return {};
            folder = path.substr(0, end);
        } while (!found.contains(folder) && !realExists(folder + "/HEAD") && !view.open(folder + "/HEAD"));
    }
    return folder;
}

/// The git folder behind `top`/.git, if an agent can reach it.
std::string gitFolderOf(const Scope& scope, const std::string& top) {
    constexpr std::string_view kKey = "gitdir: ";
    std::string folder = joinPath(top, ".git");
    if (const std::string line = realLine(folder); line.starts_with(kKey))
        folder = normalPath(line.substr(kKey.size()), top);
    if (realExists(folder + "/commondir")) folder = parentOf(parentOf(folder));
    return !scope.rootOf(folder).empty() && !realLine(folder + "/HEAD").empty() ? folder : "";
}

} // namespace

std::string Scope::rootOf(const std::string& path) const {
    if (isWithin(path, workspace)) return workspace;
    const auto outer =
        std::ranges::find_if(gitFolders, [&](const std::string& folder) { return isWithin(path, folder); });
    return outer == gitFolders.end() ? "" : *outer;
}

std::string Scope::shown(const std::string& path) const {
    if (path == workspace) return ".";
    return isWithin(path, workspace) ? relativeTo(path, workspace) : path;
}

std::string Checkout::file(std::string_view name) const {
    return joinPath(own, name);
}

std::string Site::path(std::string_view relative) const {
    return joinPath(folder, relative);
}

bool Site::isStaged(const std::string& relative) const {
    return std::ranges::binary_search(staged, relative);
}

std::vector<std::string> Site::stagedIn(std::string_view relativeFolder) const {
    // '0' is the byte after '/'.
    return {std::ranges::lower_bound(staged, fmt::format("{}/", relativeFolder)),
            std::ranges::lower_bound(staged, fmt::format("{}0", relativeFolder))};
}

Site realSiteAt(const Scope& scope, const std::string& folder) {
    Site site{folder, !realLine(folder + "/HEAD").empty()};
    if (site.isReal)
        site.checkouts = checkoutsOf(folder);
    else if (baseName(folder) == ".git")
        site.checkouts.push_back({parentOf(folder)});
    site.home = homeAmong(site.checkouts, scope.workspace);
    return site;
}

Site siteAt(const Scope& scope, StagedView& view, const std::string& folder) {
    Site site = realSiteAt(scope, folder);
    for (const std::string& path : view.changedUnder(folder))
        if (std::string relative = relativeTo(path, folder); !isOfSubmodule(relative))
            site.staged.push_back(std::move(relative));
    return site;
}

std::vector<std::string> stagedGitFolders(StagedView& view) {
    std::set<std::string> found;
    for (const std::string& outer : view.changedGitFolders())
        for (const std::string& path : view.changedUnder(outer))
            if (path != outer) found.insert(innermostGitFolder(view, outer, path, found));
    found.erase("");
    return {found.begin(), found.end()};
}

std::string mainGitFolder(const Scope& scope) {
    return scope.gitFolders.empty() ? gitFolderOf(scope, scope.workspace) : scope.gitFolders.front();
}

std::vector<std::string> gitFoldersAround(const Scope& scope, const std::vector<std::string>& paths) {
    std::set<std::string> visited{scope.workspace};
    std::vector<std::string> folders;
    for (const std::string& path : paths)
        for (std::string top = parentOf(path); isWithin(top, scope.workspace) && visited.insert(top).second;
             top = parentOf(top))
            if (std::string folder = gitFolderOf(scope, top); !folder.empty())
                folders.push_back(std::move(folder));
    return folders;
}

std::string foreignFormatOf(const Site& site, StagedView& view) {
    constexpr std::size_t kMaxSettingsBytes = 1024 * 1024;
    if (realExists(site.path("reftable")) || (!site.isReal && !site.stagedIn("reftable").empty()))
        return "reftable";
    if (site.isReal) return realSetting(site.folder, "extensions.objectformat") == "sha256" ? "SHA-256" : "";
    // Staged settings are never parsed, and this only chooses the words of a denial.
    const auto settings = readStaged(view, site.path("config"), kMaxSettingsBytes);
    return settings && settings->value_or("").contains("objectformat = sha256") ? "SHA-256" : "";
}

bool isPersonInOperation(const Site& site, const Checkout& checkout) {
    return std::ranges::any_of(kOperationFiles,
                               [&](const char* name) { return realExists(site.path(checkout.file(name))); });
}

Failure overtaken() {
    return Failure(Error{"git is at work in the sandbox; try again", Fault::Refused, EAGAIN});
}

bool realExists(const std::string& path) {
    struct stat status{};
    return ::lstat(path.c_str(), &status) == 0;
}

Result<std::optional<std::string>> readReal(const std::string& path, std::size_t limit) {
    return contentsOf(openNoLinks(path, O_RDONLY | O_NONBLOCK | O_NOCTTY), limit);
}

Result<std::optional<std::string>> readStaged(StagedView& view, const std::string& path, std::size_t limit) {
    return contentsOf(view.open(path), limit);
}

std::string realLine(const std::string& path) {
    const std::string text = readReal(path, PATH_MAX).value_or(std::nullopt).value_or("");
    return text.substr(0, text.find_first_of("\r\n"));
}

Result<std::vector<std::pair<std::string, FileKind>>> listReal(const std::string& folder) {
    std::vector<std::pair<std::string, FileKind>> found;
    if (!realExists(folder)) return found;
    Tree tree = TRY(Tree::open(TRY(resolveLinks(folder))));
    for (std::vector<std::string> waiting{""}; !waiting.empty();) {
        const std::string inner = std::move(waiting.back());
        waiting.pop_back();
        for (const std::string& name : TRY(tree.list(inner))) {
            const std::string path = joinPath(inner, name);
            found.emplace_back(path, TRY(tree.stat(path)).state.kind);
            if (found.back().second == FileKind::Folder) waiting.push_back(path);
        }
    }
    return found;
}

} // namespace gatehouse::stage::git

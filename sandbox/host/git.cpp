#include "sandbox/host/git.h"

#include "sandbox/host/host.h"
#include "sandbox/host/probe.h"
#include "sandbox/os/files.h"
#include "sandbox/os/paths.h"

namespace gatehouse::sandbox {
namespace host {
namespace {

constexpr std::chrono::seconds kGitPatience{2};
constexpr std::size_t kMaxGitOutputBytes = 1024 * 1024;

bool isOurs(const std::string& path, mode_t type) {
    struct stat status{};
    return ::lstat(path.c_str(), &status) == 0 && (status.st_mode & S_IFMT) == type &&
           status.st_uid == ::geteuid();
}

bool isGitFolder(const std::string& path) {
    return isOurs(path, S_IFDIR) && exists(path + "/HEAD") && exists(path + "/objects") &&
           exists(path + "/refs");
}

/// The real place that a line in one of git's files names, or empty.
std::string placeNamed(std::string_view line, const std::string& base) {
    const std::string path(trimmed(line));
    const auto trail =
        path.empty() ? std::nullopt : follow(path.starts_with('/') ? path : joinPath(base, path));
    return trail ? trail->end : std::string();
}

/// The folder behind the `.git` file in `top`. That file may come from anyone, so it counts only if the
/// folder names `top` in turn.
std::string folderPointingBack(const std::string& top) {
    constexpr std::string_view kKey = "gitdir:";
    const std::string pointer = joinPath(top, ".git");
    const std::string text = settingsText(pointer);
    if (!text.starts_with(kKey)) return {};
    std::string own = placeNamed(std::string_view(text).substr(kKey.size()), top);
    if (own.empty()) return {};

    if (exists(own + "/commondir")) {
        // A worktree's folder lies inside the common one. Only that proves that the two belong together.
        std::string common = placeNamed(settingsText(own + "/commondir"), own);
        const bool belongs = !common.empty() && parentOf(own) == joinPath(common, "worktrees");
        return belongs && placeNamed(settingsText(own + "/gitdir"), own) == pointer ? common : std::string();
    }
    if (!isGitFolder(own) || !isOurs(own + "/config", S_IFREG)) return {};
    const auto tree = askGitConfig({"--file", own + "/config", "--get", "core.worktree"}, {}, "/");
    return tree && placeNamed(*tree, own) == top ? own : std::string();
}

} // namespace

std::optional<Repository> repositoryOf(const std::string& workspace, const std::string& home) {
    for (std::string top = workspace; top.size() > 1 && !isWithin(home, top); top = parentOf(top)) {
        const std::string entry = joinPath(top, ".git");
        if (!exists(entry)) continue;
        Repository found{.folder = entry};
        if (isOurs(entry, S_IFREG)) found = {.folder = folderPointingBack(top), .pointer = entry};
        const std::string tree = baseName(found.folder) == ".git" ? parentOf(found.folder) : found.folder;
        if (!isOurs(top, S_IFDIR) || !isGitFolder(found.folder) || isWithin(home, tree) ||
            isRuntimePath(tree))
            break;
        return found;
    }
    return std::nullopt;
}

std::optional<std::string> askGitConfig(const std::vector<std::string>& arguments,
                                        const Environment& environment, const std::string& folder) {
    auto pipe = makePipe();
    if (!pipe) return std::nullopt;
    // Never the git on PATH, which may be in the workspace.
    Launch launch{
        .arguments = {exists("/usr/bin/git") ? "/usr/bin/git" : "/usr/local/bin/git", "--no-pager", "config"},
        .environment = environment,
        .descriptors = {-1, pipe->writer.get()},
        .folder = folder};
    launch.arguments.insert(launch.arguments.end(), arguments.begin(), arguments.end());
    auto git = Process::start(launch);
    if (!git) return std::nullopt;
    pipe->writer.reset();

    const auto deadline = std::chrono::steady_clock::now() + kGitPatience;
    const auto timeLeft = [&] {
        const auto left =
            std::chrono::ceil<std::chrono::milliseconds>(deadline - std::chrono::steady_clock::now());
        return std::max(left, std::chrono::milliseconds::zero());
    };
    std::string output;
    char buffer[4096];
    while (output.size() <= kMaxGitOutputBytes && waitReadable(pipe->reader.get(), timeLeft())) {
        const ssize_t count = TEMP_FAILURE_RETRY(::read(pipe->reader.get(), buffer, sizeof buffer));
        if (count <= 0) return git->wait(timeLeft()) == 0 ? std::optional(output) : std::nullopt;
        output.append(buffer, static_cast<std::size_t>(count));
    }
    return std::nullopt;
}

} // namespace host

std::vector<std::string> gitFoldersOf(const std::string& workspace, const std::string& home) {
    const auto repository = host::repositoryOf(workspace, home);
    if (!repository || isWithin(repository->folder, workspace)) return {};
    return {repository->folder};
}

} // namespace gatehouse::sandbox

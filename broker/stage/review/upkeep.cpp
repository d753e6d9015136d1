#include "broker/stage/review/upkeep.h"

#include "broker/stage/review/rescue.h"
#include "sandbox/os/files.h"
#include "sandbox/os/paths.h"

#include <algorithm>

namespace gatehouse::stage {
namespace {

constexpr std::chrono::days kUndoKeptByPrune(1);
constexpr const char* kHomeCaches[] = {".cache",          ".npm/_cacache", ".npm/_npx",
                                       ".cargo/registry", ".cargo/git",    ".gradle/caches",
                                       ".m2/repository",  "go/pkg/mod",    ".local/share/pnpm/store"};

std::int64_t bytesBelow(const Fd& parent, const std::string& name, int depth) {
    constexpr int kDeepest = 256;
    constexpr std::int64_t kBlockBytes = 512;
    struct stat status{};
    if (::fstatat(parent.get(), name.c_str(), &status, AT_SYMLINK_NOFOLLOW) != 0) return 0;
    std::int64_t bytes = status.st_blocks * kBlockBytes;
    if (!S_ISDIR(status.st_mode) || depth == kDeepest) return bytes;
    if (const auto folder = openBeneath(parent, name, O_PATH | O_DIRECTORY))
        for (const std::string& child : listFolder(*folder).value_or(std::vector<std::string>()))
            bytes += bytesBelow(*folder, child, depth + 1);
    return bytes;
}

Result<> dropHomeCaches(const std::string& store) {
    for (const char* cache : kHomeCaches)
        if (const auto parent =
                openNoLinks(parentOf(joinPath(store + "/files", cache)), O_PATH | O_DIRECTORY))
            TRY(removeTree(joinPath(pathOf(*parent), baseName(cache))));
    return {};
}

} // namespace

protocol::StageSummary summarise(Project& project) {
    protocol::StageSummary summary{project.agent(), project.workspace()};
    for (const Difference& difference : project.differences())
        summary.changes += project.rules().ignoredRoot(difference).empty();
    if (!project.changedGitFolders().empty())
        for (const StagedBranch& staged :
             project.git().branches(project).value_or(std::vector<StagedBranch>()))
            summary.commits += std::ssize(staged.branch.commits);

    const auto last = lastApplySummary(project.history()).value_or(std::nullopt);
    summary.canUndo = last.has_value();
    FileTime newest = 0;
    for (const auto& stage : project.stages() | std::views::values)
        for (const Record& record : stage->ledger().all() | std::views::values)
            newest = std::max({newest, record.since, record.staged.stamp.changed});
    struct stat made{};
    if (newest == 0 && ::stat(project.history().c_str(), &made) == 0)
        newest = made.st_mtim.tv_sec * std::nano::den;
    summary.modified = std::max(Time(std::chrono::floor<Duration>(std::chrono::nanoseconds(newest))),
                                last ? last->time : Time());
    return summary;
}

std::int64_t bytesIn(const std::vector<StoredFolder>& folders) {
    std::int64_t bytes = 0;
    for (const StoredFolder& folder : folders)
        if (const auto parent = openFile(parentOf(folder.path), O_PATH))
            bytes += bytesBelow(*parent, baseName(folder.path), 0);
    return bytes;
}

Result<> prune(Project& project, const std::vector<StoredFolder>& folders) {
    TRY(expireHistory(project.history(), currentTime() - kUndoKeptByPrune));
    if (identityOf(project.workspace()) == Identity{}) {
        const auto holdsWork = [](const auto& stage) {
            return stage->ledger().all().empty() || stage->ledger().hasPendingBelow("");
        };
        if (std::ranges::any_of(project.stages() | std::views::values, holdsWork) ||
            hasRescuedFiles(project.history()) || TRY(lastApplySummary(project.history())))
            return {};
        project.close();
        for (const StoredFolder& folder : folders)
            TRY(removeTree(folder.path));
        return {};
    }
    TRY(project.catchUp(Care::Thorough));
    TRY(project.dropAllCaches());
    for (const auto& [folder, stage] : project.stages())
        if (identityOf(folder) != Identity{}) TRY(stage->rest());
    for (const StoredFolder& folder : folders)
        TRY(dropHomeCaches(folder.path));
    return {};
}

} // namespace gatehouse::stage

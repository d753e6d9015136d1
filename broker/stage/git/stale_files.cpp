#include "broker/stage/git/stale_files.h"

#include "broker/stage/text/patch.h"
#include "sandbox/os/paths.h"

#include <algorithm>

namespace gatehouse::stage::git {

Result<StaleFiles> mergeStaleFiles(Repository& repository, const Checkout& checkout, const Id& from,
                                   const Id& to) {
    constexpr std::size_t kMaxMergedBytes = 4 * 1024 * 1024;
    StagedView& view = repository.view;
    StaleFiles stale;
    const std::vector<std::string> staged = view.changedUnder(repository.scope.workspace);
    if (staged.empty()) return stale;
    for (const FileChange& change : TRY(Differ(repository.objects).between({from}, to))) {
        const std::string path = joinPath(checkout.top, change.path);
        if (!std::ranges::binary_search(staged, path)) continue;
        const auto base = view.baseOf(path);
        const auto persons = readReal(path, kMaxMergedBytes).value_or(std::nullopt);
        const auto agents = readStaged(view, path, kMaxMergedBytes).value_or(std::nullopt);
        if (base == persons.value_or("") || agents == persons) continue;
        const bool canMerge = base && persons && agents && change.before.mode == change.after.mode;
        const auto merged = canMerge ? mergeText(*base, *persons, *agents) : std::nullopt;
        if (!merged) {
            stale.inConflict.push_back(repository.scope.shown(path));
            continue;
        }
        TRY(view.put(path, merged));
        stale.merged[change.path] = {TRY(hashOf(GIT_OBJECT_BLOB, *agents)), *merged};
    }
    return stale;
}

} // namespace gatehouse::stage::git

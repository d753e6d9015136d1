#include "broker/protocol/text.h"
#include "broker/stage/review/work.h"
#include "sandbox/os/paths.h"

#include <algorithm>

namespace gatehouse::stage {
namespace {

using Paths = std::map<Stage*, std::set<std::string>>;

/// A deleted folder comes back with any file in it. A new one goes with the last.
void addFolders(const Ledger& ledger, std::set<std::string>& paths) {
    std::set<std::string> folders;
    for (const std::string& path : paths)
        for (std::string folder = parentOf(path); !folder.empty() && folders.insert(folder).second;)
            folder = parentOf(folder);
    const auto stays = [&](const auto& entry) {
        return entry.second.isPending() && !paths.contains(entry.first);
    };
    for (const std::string& folder : folders | std::views::reverse) {
        const Record* record = ledger.find(folder);
        if (!record) continue;
        const bool isNew = record->base.state.kind == FileKind::Missing;
        if (record->staged.state.kind == FileKind::Missing ||
            (isNew && std::ranges::none_of(ledger.below(folder), stays)))
            paths.insert(folder);
    }
}

/// Where a file and a folder have changed places, neither can come back without the other.
Result<> checkWhole(const Project& project, const Stage& stage, const std::set<std::string>& paths) {
    const Ledger& ledger = stage.ledger();
    const auto stays = [&](const auto& entry) {
        return entry.second.isPending() && !paths.contains(entry.first);
    };
    for (const std::string& path : paths) {
        std::string swapped;
        if (!ledger.find(path)->base.state.sha256.empty() && std::ranges::any_of(ledger.below(path), stays))
            swapped = path;
        const std::string folder = parentOf(path);
        if (const Record* around = ledger.find(folder);
            around && !around->staged.state.sha256.empty() && !paths.contains(folder))
            swapped = folder;
        if (!swapped.empty())
            return refuse(
                "nothing was discarded: a file and a folder changed places at {}, so discard all of that",
                project.shown(joinPath(stage.folder(), swapped)));
    }
    return {};
}

Paths everythingIn(const Project& project) {
    Paths paths;
    for (const auto& [folder, stage] : project.stages())
        for (const auto& [path, record] : stage->ledger().all())
            if (record.isPending() && identityOf(folder) != Identity{}) paths[stage.get()].insert(path);
    return paths;
}

Result<Paths> pathsOf(const Project& project, const std::vector<const Item*>& items) {
    Paths paths;
    for (const Item* item : items)
        for (const Prospect& prospect : item->prospects)
            paths[prospect.place.stage].insert(prospect.place.path);
    for (auto& [stage, inStage] : paths) {
        addFolders(stage->ledger(), inStage);
        TRY(checkWhole(project, *stage, inStage));
    }
    return paths;
}

} // namespace

Result<Work> prepareDiscard(Project& project, const protocol::Selection& given, const WriteCheck& check) {
    const bool takesAll = !given.paths && !given.branches && given.session.empty();
    protocol::Selection selection = given;
    if (selection.branches && !selection.paths) selection.paths.emplace();
    const Survey found = TRY(survey(project, selection, check));
    std::vector<const Item*> items;
    items.reserve(found.items.size());
    for (const Item& item : found.items)
        items.push_back(&item);

    // Commits that cannot be read can still be thrown away with all the rest.
    std::vector<StagedBranch> branches = surveyBranches(project, check).value_or(std::vector<StagedBranch>());
    TRY(checkSelection(found, branches, selection, items));
    if (!takesAll)
        branches =
            TRY(namedBranches(std::move(branches), selection.branches.value_or(std::vector<std::string>())));
    Paths paths = takesAll ? everythingIn(project) : TRY(pathsOf(project, items));

    Work work;
    addToWork(work, project, items, branches);
    std::ranges::set_difference(found.others, found.ignored, std::back_inserter(work.receipt.left));
    if (paths.empty() && branches.empty()) return work;
    work.carryOut = [&project, takesAll, paths = std::move(paths),
                     branches = std::move(branches)](protocol::Receipt& receipt) -> Result<> {
        if (!receipt.done.empty())
            project.tellAgent(fmt::format(
                "The user discarded your changes to {}{}. What was built from them may be out of date.",
                protocol::printable(receipt.done.front()),
                receipt.done.size() > 1 ? fmt::format(" and {} more", receipt.done.size() - 1) : ""));
        for (const auto& [stage, inStage] : paths)
            TRY(stage->discard({inStage.begin(), inStage.end()}));
        if (!takesAll) TRY(project.git().discard(project, branches));
        project.forgetRules();
        return project.catchUpWithOwnWork();
    };
    return work;
}

} // namespace gatehouse::stage

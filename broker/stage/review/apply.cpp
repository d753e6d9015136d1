#include "broker/stage/review/work.h"
#include "sandbox/os/paths.h"

#include <algorithm>
#include <climits>

namespace gatehouse::stage {
namespace {

/// One path of an apply, and what its record must say afterwards.
struct Settling {
    FileState staged;
    FileState result;
};

class Planner {
public:
    Result<> add(const Prospect& prospect) {
        Side& side = *TRY(sideOf(*prospect.place.stage));
        const std::string& path = prospect.place.path;
        side.settling[path] = {prospect.staged, prospect.result};
        if (prospect.result == prospect.real.state) return {};
        Step step{prospect.place.stage->folder(), path, prospect.real, prospect.result};
        if (prospect.merged)
            step.bytes = *prospect.merged;
        else if (prospect.result.kind == FileKind::Link)
            step.bytes = TRY(side.layers->upper.read(path, PATH_MAX));
        else if (prospect.result.kind == FileKind::File)
            step.open = [layers = side.layers, path] { return layers->upper.openFile(path); };
        plan.steps.push_back(std::move(step));
        return {};
    }

    /// The folders that come and go with the chosen files, and so were not listed.
    Result<> addFolders() {
        for (auto& [stage, side] : m_sides) {
            std::set<std::string> folders;
            for (const auto& [path, settling] : side.settling)
                for (std::string folder = parentOf(path); !folder.empty() && folders.insert(folder).second;)
                    folder = parentOf(folder);
            for (const std::string& folder : folders)
                if (!side.settling.contains(folder)) TRY(addFolder(*stage, side, folder));
        }
        return {};
    }

    Result<> settle() {
        for (auto& [stage, side] : m_sides) {
            Layers layers = TRY(stage->layers());
            // From the inside out, since a folder is settled only with all that is in it.
            for (const auto& [path, settling] : side.settling | std::views::reverse)
                if (settling.staged.kind != FileKind::Missing || !stage->ledger().hasPendingBelow(path))
                    stage->settle(layers, path, settling.staged, settling.result);
        }
        return {};
    }

    Plan plan;

private:
    struct Side {
        std::shared_ptr<Layers> layers;
        std::map<std::string, Settling> settling;
    };

    Result<Side*> sideOf(Stage& stage) {
        Side& side = m_sides[&stage];
        if (!side.layers) side.layers = std::make_shared<Layers>(TRY(stage.layers()));
        return &side;
    }

    Result<> addFolder(Stage& stage, Side& side, const std::string& folder) {
        const Record* record = stage.ledger().find(folder);
        if (!record) return {};
        const FileState& staged = record->staged.state;
        const Entry real = TRY(side.layers->real.stat(folder));
        const bool isMade = staged.kind == FileKind::Folder && real.state.kind == FileKind::Missing;
        const bool isRemoved =
            staged.kind == FileKind::Missing && real.state.kind == FileKind::Folder && record->isPending();
        if (isMade || isRemoved) plan.steps.push_back({stage.folder(), folder, real, staged});
        const bool isListed = record->isPending() && record->base.state.kind == staged.kind;
        if (isMade || (!isListed && (staged.kind == FileKind::Folder || staged.kind == FileKind::Missing) &&
                       record->base.state.sha256.empty()))
            side.settling[folder] = {staged, staged};
        return {};
    }

    std::map<Stage*, Side> m_sides;
};

/// A branch that is named brings the files that it touches.
Result<> widenToBranches(protocol::Selection& selection, const std::vector<StagedBranch>& branches) {
    if (!selection.branches || selection.paths) return {};
    selection.paths.emplace();
    for (const StagedBranch& staged : TRY(namedBranches(branches, *selection.branches)))
        std::ranges::copy(staged.branch.paths, std::back_inserter(*selection.paths));
    return {};
}

} // namespace

void addToWork(Work& work, const Project& project, const std::vector<const Item*>& items,
               const std::vector<StagedBranch>& branches) {
    for (const Item* item : items) {
        const protocol::Change& change = item->change;
        work.receipt.done.push_back(change.path);
        work.files.push_back(
            toJson(Difference{normalPath(change.path, project.workspace()),
                              item->prospects.front().real.state, item->prospects.back().result, change.kind,
                              change.from.empty() ? "" : normalPath(change.from, project.workspace())}));
    }
    for (const StagedBranch& staged : branches) {
        work.receipt.commits += std::ssize(staged.branch.commits);
        work.branches.push_back(
            json::object{{"repository", normalPath(staged.branch.repository, project.workspace())},
                         {"branch", staged.branch.landsOn},
                         {"tip", staged.tip},
                         {"commits", staged.branch.commits.size()}});
    }
}

Result<Work> prepareApply(Project& project, protocol::Selection selection, const WriteCheck& check,
                          Chooser chooser) {
    Work work;
    auto branches = surveyBranches(project, check);
    if (!branches)
        work.receipt.notes.push_back("The agent's commits cannot be read, and stay staged: " +
                                     branches.error().message);
    const bool pathsWereGiven = selection.paths.has_value();
    TRY(widenToBranches(selection, branches.value_or(std::vector<StagedBranch>())));
    Survey found =
        TRY(survey(project, selection, check, selection.paths ? Ignored::Included : Ignored::LeftOut));
    if (!pathsWereGiven) found.unmatched.clear();
    Choice choice = TRY(
        chooseToApply(found, std::move(branches).value_or(std::vector<StagedBranch>()), selection, chooser));
    addToWork(work, project, choice.items, choice.branches);
    work.receipt.left = std::move(choice.left);
    std::ranges::move(choice.notes, std::back_inserter(work.receipt.notes));
    if (choice.items.empty() && choice.branches.empty()) return work;

    Planner planner;
    if (!choice.branches.empty()) {
        Landing landing = TRY(project.git().land(project, choice.branches));
        planner.plan = std::move(landing.plan);
        std::ranges::move(landing.notes, std::back_inserter(work.receipt.notes));
    }
    for (const Item* item : choice.items) {
        if (item->change.merges)
            work.receipt.notes.push_back(
                fmt::format("{} was merged with your own changes.", item->change.path));
        for (const Prospect& prospect : item->prospects)
            TRY(planner.add(prospect));
    }
    TRY(planner.addFolders());
    std::unique_ptr<Transaction> transaction =
        TRY(Transaction::prepare(project.history(), std::move(planner.plan)));
    work.id = transaction->id();
    work.carryOut = [&project, planner = std::move(planner),
                     transaction = std::move(transaction)](protocol::Receipt& receipt) mutable -> Result<> {
        TRY(std::exchange(transaction, nullptr)->commit());
        // The real files are new now, so nothing that follows may say that the apply failed.
        auto followed = planner.settle();
        if (followed) followed = project.catchUpWithOwnWork();
        if (!followed)
            receipt.notes.push_back("The stage could not be brought up to date: " + followed.error().message);
        return {};
    };
    return work;
}

} // namespace gatehouse::stage

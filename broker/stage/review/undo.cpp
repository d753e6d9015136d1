#include "broker/stage/review/rescue.h"
#include "broker/stage/review/work.h"
#include "sandbox/os/paths.h"

#include <algorithm>

namespace gatehouse::stage {
namespace {

using sandbox::Edit;

Result<std::optional<Edit>> editFor(Transaction& undone, const PastStep& step) {
    switch (step.after.kind) {
    case FileKind::File: {
        auto contents = TRY(undone.openUndone(step));
        return Edit{step.path, Edit::Kind::File, step.after.mode, {}, std::move(contents)};
    }
    case FileKind::Link: {
        const auto target = TRY(undone.readUndoneLink(step));
        return Edit{step.path, Edit::Kind::Link, 0, target};
    }
    case FileKind::Folder: return Edit{step.path, Edit::Kind::Folder, step.after.mode};
    default: return Edit{step.path};
    }
}

bool holdsOnly(Layers& layers, const std::string& folder,
               const std::map<std::string, const PastStep*>& steps) {
    return std::ranges::all_of(layers.real.list(folder).value_or(std::vector<std::string>()),
                               [&](const std::string& name) {
                                   const std::string path = joinPath(folder, name);
                                   return steps.contains(path) && holdsOnly(layers, path, steps);
                               });
}

/// Puts what was applied back in its stage. Where the agent has gone further since, that work stays.
Result<> stageAgain(Stage& stage, Transaction& undone, const std::map<std::string, const PastStep*>& all) {
    // A folder in which the person has made files since is not deleted again.
    Layers layers = TRY(stage.layers());
    auto steps = all;
    std::erase_if(steps, [&](const auto& step) {
        return step.second->after.kind == FileKind::Missing && !holdsOnly(layers, step.first, all);
    });
    const Ledger& ledger = stage.ledger();
    const auto isPending = [&](const std::string& path) {
        return ledger.find(path) && ledger.find(path)->isPending();
    };
    const auto liesInNoFolder = [&](std::string path) {
        while (!(path = parentOf(path)).empty()) {
            const auto step = steps.find(path);
            if (isPending(path) ? ledger.find(path)->staged.state.kind != FileKind::Folder
                                : step != steps.end() && step->second->after.kind != FileKind::Folder)
                return true;
        }
        return false;
    };
    std::vector<std::string> written;
    std::vector<std::string> kept;
    for (const auto& [path, step] : steps) {
        const bool hasNewerWork =
            isPending(path) || (step->after.kind != FileKind::Folder && ledger.hasPendingBelow(path));
        (hasNewerWork || liesInNoFolder(path) ? kept : written).push_back(path);
    }
    TRY(stage.put(written, [&](const std::string& path) {
        auto edit = editFor(undone, *steps.at(path));
        // The person had taken that one back already.
        return !edit && edit.error().code == ENOENT ? std::nullopt : std::move(edit);
    }));
    return stage.rebase(kept);
}

Result<> stageAgain(Project& project, Transaction& undone, const Applied& applied) {
    std::map<std::string, std::map<std::string, const PastStep*>> byRoot;
    for (const PastStep& step : applied.steps)
        if (!step.path.empty()) byRoot[step.root][step.path] = &step;
    for (const auto& [root, steps] : byRoot)
        TRY(stageAgain(*TRY(project.stage(root)), undone, steps));
    return applied.memo.empty() ? Result<>() : project.git().restage(project, applied.memo);
}

/// Brings the stages up to date with an undo that is committed.
Result<> followUndo(Project& project, Transaction& undone, const Applied& applied, AfterUndo after) {
    auto followed = after == AfterUndo::StageAgain ? stageAgain(project, undone, applied) : Result<>();
    project.forgetRules();
    if (followed) followed = project.catchUpWithOwnWork();
    return followed ? followed : rescueUndone(project.history(), undone, applied, followed.error());
}

} // namespace

Result<Work> prepareUndo(Project& project, AfterUndo after) {
    std::optional<Applied> applied = TRY(lastApply(project.history()));
    if (!applied)
        return refuse("there is no apply to undo for the agent {} in {}", project.agent(),
                      project.workspace());
    Landing landing = applied->memo.empty() ? Landing{} : TRY(project.git().takeBack(applied->memo));
    if (after == AfterUndo::StageAgain) landing.plan.memo["stage_again"] = true; // see interruptedUndo()
    std::unique_ptr<Transaction> transaction =
        TRY(Transaction::prepareUndo(project.history(), std::move(landing.plan)));

    Work work{.receipt = {.notes = std::move(landing.notes)}, .id = transaction->id()};
    std::vector<Difference> reversed;
    for (const PastStep& step : applied->steps)
        reversed.push_back({joinPath(step.root, step.path), step.after, step.before});
    for (const Difference& difference : describeFor(project, std::move(reversed))) {
        work.receipt.done.push_back(project.shown(difference.path));
        work.files.push_back(toJson(difference));
    }
    work.carryOut = [&project, after, applied = std::move(*applied),
                     transaction = std::move(transaction)](protocol::Receipt& receipt) mutable -> Result<> {
        const std::unique_ptr<Transaction> undo = std::move(transaction);
        TRY(undo->commit());
        if (const auto followed = followUndo(project, *undo, applied, after); !followed)
            receipt.notes.push_back(followed.error().message);
        return {};
    };
    return work;
}

Result<> finishUndo(Project& project, InterruptedUndo interrupted) {
    if (const auto caughtUp = project.catchUp(Care::Thorough); !caughtUp)
        return rescueUndone(project.history(), *interrupted.undo, interrupted.applied, caughtUp.error());
    return followUndo(project, *interrupted.undo, interrupted.applied, AfterUndo::StageAgain);
}

} // namespace gatehouse::stage

#pragma once

#include "broker/stage/review/choice.h"

// An apply, a discard or an undo, in two halves, so that the log can have it before it happens. All of it
// blocks.
namespace gatehouse::stage {

struct Work {
    protocol::Receipt receipt;
    std::string id;       ///< Of the apply.
    json::array files;    ///< For the log.
    json::array branches; ///< Likewise.
    /// Does it, and may add to the receipt. Null if there is nothing to do.
    std::move_only_function<Result<>(protocol::Receipt&)> carryOut;
};

enum class AfterUndo { StageAgain, Forget };

Result<Work> prepareApply(Project& project, protocol::Selection selection, const WriteCheck& check,
                          Chooser chooser);
Result<Work> prepareDiscard(Project& project, const protocol::Selection& selection, const WriteCheck& check);
Result<Work> prepareUndo(Project& project, AfterUndo after);

/// Stages again what an undo took away just before a crash.
Result<> finishUndo(Project& project, InterruptedUndo interrupted);

/// For the log and the receipt.
void addToWork(Work& work, const Project& project, const std::vector<const Item*>& items,
               const std::vector<StagedBranch>& branches);

} // namespace gatehouse::stage

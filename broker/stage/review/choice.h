#pragma once

#include "broker/stage/review/survey.h"

namespace gatehouse::stage {

/// Who chooses, which decides what happens to a change that cannot go ahead.
enum class Chooser {
    Person,   ///< The whole apply is refused, so that they get what they asked for or nothing.
    Answer,   ///< A person said yes to a list: what no longer fits it is left.
    Automatic ///< Likewise, and what a rule asks about is left too.
};

/// What an apply takes. It borrows from its survey.
struct Choice {
    std::vector<const Item*> items;
    std::vector<StagedBranch> branches;
    std::vector<std::string> notes; ///< On what was held back.
    std::vector<std::string> left;  ///< Not counting what is ignored or, except for a person, denied.
};

Result<Choice> chooseToApply(const Survey& survey, std::vector<StagedBranch> branches,
                             const protocol::Selection& selection, Chooser chooser);

/// Refuses a selection that names a path with no change, or whose digests are not those of `chosen`.
Result<> checkSelection(const Survey& survey, const std::vector<StagedBranch>& branches,
                        const protocol::Selection& selection, const std::vector<const Item*>& chosen);

/// Those that a selection names, by name or digest.
Result<std::vector<StagedBranch>> namedBranches(std::vector<StagedBranch> branches,
                                                const std::vector<std::string>& names);

} // namespace gatehouse::stage

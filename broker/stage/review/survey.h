#pragma once

#include "broker/policy/policy.h"
#include "broker/stage/project.h"

// Lays a project's changes beside the real files as they are now. It blocks.
namespace gatehouse::stage {

/// What applying one path would do.
struct Prospect {
    Project::Place place;
    Entry real;                        ///< With its hash.
    FileState staged;                  ///< Never Special.
    FileState result;                  ///< The same, unless the person's edits are merged in.
    std::optional<std::string> merged; ///< The contents, if they are not the staged file's.
};

struct Item {
    protocol::Change change;
    std::vector<Prospect> prospects; ///< A rename has its source first.
    bool isNamed = false;            ///< By the selection, as a risky or ignored one must be.
    bool needsAnswer = false;        ///< A rule asks before this is written, so only a person may apply it.
};

/// What the policy says of writing a real path.
using WriteCheck = std::function<policy::Verdict(const std::string& path)>;

enum class Ignored { Included, LeftOut };

struct Survey {
    std::vector<Item> items;            ///< Those that the selection takes, sorted by path.
    std::set<std::string> others;       ///< The paths of the rest, as shown.
    std::set<std::string> ignored;      ///< Of the ignored ones among either, likewise.
    std::vector<std::string> unmatched; ///< The selection's paths that take nothing.
    std::set<std::string> digests;      ///< Of all, when the selection expects some.
};

/// Requires a project that has caught up. A change that the real file already has is settled on the way.
Result<Survey> survey(Project& project, const protocol::Selection& selection, const WriteCheck& check,
                      Ignored ignored = Ignored::Included);

/// The branches, with what the policy forbids added to their denials.
Result<std::vector<StagedBranch>> surveyBranches(Project& project, const WriteCheck& check);

} // namespace gatehouse::stage

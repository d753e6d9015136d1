#pragma once

#include "broker/stage/apply/transaction.h"
#include "broker/stage/staged_view.h"

#include <map>

// Git's own files are staged like any others, but never copied back: an agent's commits arrive as commits.
// No git program is run. Every call blocks.
namespace gatehouse::stage {

struct StagedBranch {
    protocol::Branch
        branch; ///< With paths as a review has them. `denial` covers paths outside the workspace.
    std::string gitFolder;
    std::string tip;
    /// The SHA-256 of each version of a risky file in its commits, by its path. A deletion is not risky.
    std::multimap<std::string, std::string> riskyVersions;
};

/// Git's part of an apply or an undo.
struct Landing {
    Plan plan;                      ///< Its memo is what takeBack() needs.
    std::vector<std::string> notes; ///< For the person.
};

/// The repositories of one agent's workspace: the one that it is in, its submodules, and others inside it.
class Repositories {
public:
    /// `gitFolders` lie outside the workspace. `store` is a private folder that lasts as long as the stage.
    Repositories(std::string agent, std::string workspace, std::vector<std::string> gitFolders,
                 std::string store);
    ~Repositories();

    /// Brings the agent's index, HEAD and branches up to date with what the person did, and drops what is
    /// staged in a git folder once nothing in it is the agent's own. It is called before a call when real git
    /// files or the hidden paths have changed, and after an apply, a discard or an undo. Gives sentences for
    /// the agent.
    Result<std::vector<std::string>> reconcile(StagedView& view);

    /// Whether the last reconcile() found git at work in the sandbox, and so must be called again.
    bool isBehind() const;

    /// The branches with commits that the real repository lacks. Quick when there are none.
    Result<std::vector<StagedBranch>> branches(StagedView& view);

    /// Each commit with its message and its patch, for reading.
    Result<std::string> show(StagedView& view, const StagedBranch& branch, std::size_t limit);

    /// The steps that bring the objects, move the branches and update the real index.
    Result<Landing> land(StagedView& view, const std::vector<StagedBranch>& branches);

    /// The steps that move them back. Refused if the person has built on them since.
    Result<Landing> takeBack(const json::object& memo);

    /// After an undo: gives the agent those branches again, so that they wait for review as before.
    Result<> restage(StagedView& view, const json::object& memo);

    /// Drops these branches, and each `git add` whose file is no longer staged. Call it after the files are
    /// discarded.
    Result<> discard(StagedView& view, const std::vector<StagedBranch>& branches);

private:
    struct State;
    std::unique_ptr<State> m_state;
};

} // namespace gatehouse::stage

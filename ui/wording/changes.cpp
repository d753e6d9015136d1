#include "ui/wording/wording.h"

namespace gatehouse::ui {

// NOLINTBEGIN(bugprone-suspicious-missing-comma): long sentences are wrapped
Wording::Groups Wording::ofChanges() {
    return {
        // Why a file or a commit is risky.
        {"sentence",
         {
             QT_TR_NOOP("Git runs hooks outside the sandbox when you commit, merge or switch branches."),
             QT_TR_NOOP(
                 "Git's settings can name programs that it runs outside the sandbox, even for git status."),
             QT_TR_NOOP("With a HEAD file, git can take a folder for a repository, and run what its settings "
                        "and hooks name."),
             QT_TR_NOOP("A program here can take the place of a command that you type."),
             QT_TR_NOOP("Git hooks run what this file names, outside the sandbox, when you commit."),
             QT_TR_NOOP("It tells git where to fetch submodules from, and where to put them."),
             QT_TR_NOOP("Mercurial and Jujutsu run the hooks and tools that their settings name."),
             QT_TR_NOOP("An editor can run the tasks and tools named here when it opens the folder."),
             QT_TR_NOOP("Your editor runs what is here when it starts."),
             QT_TR_NOOP(
                 "A dev container's settings can run commands on this machine when an editor opens it."),
             QT_TR_NOOP("direnv runs this in your shell when you enter the folder."),
             QT_TR_NOOP("mise can run hooks and set variables from this when you enter the folder."),
             QT_TR_NOOP("An agent's settings can start hooks and servers outside the sandbox, and loosen "
                        "what it may do."),
             QT_TR_NOOP("Your shell runs this when it starts or ends."),
             QT_TR_NOOP("Your desktop runs what is named here when you log in or open a program."),
             QT_TR_NOOP("ssh runs the commands named here, and lets in the keys that are listed."),
             QT_TR_NOOP("A link here could redirect a place that runs code."),
             QT_TR_NOOP("A link at such a place leads through it."),
             QT_TR_NOOP("Through a link, this is also {path}. {sentence}"),
             QT_TR_NOOP("It would part a repository's files from its .git, which Gatehouse never moves. Move "
                        "the folder yourself."),
             QT_TR_NOOP("Git ignores that file."),
             QT_TR_NOOP("No working file has what they put there, so only their own diff shows it."),
         }},
        // What else stands beside a file or a commit. "They" are commits.
        {"caveat",
         {
             "{text}",
             QT_TR_NOOP("You deleted it, and the agent changed it."),
             QT_TR_NOOP("You changed it, and the agent deleted it."),
             QT_TR_NOOP("You and the agent each made a different one."),
             QT_TR_NOOP("You and the agent both changed it."),
             QT_TR_NOOP("Gatehouse cannot read the real file."),
             QT_TR_NOOP("A socket, pipe or device has this name."),
             QT_TR_NOOP("You and the agent both changed its mode."),
             QT_TR_NOOP("You changed it, and the agent wrote it without seeing that."),
             QT_TR_NOOP("You and the agent both changed it, and the changes do not merge."),
             QT_TR_NOOP("Your {path} is not a folder."),
             QT_TR_NOOP("The folder that it replaces holds files that the agent did not delete."),
             QT_TR_NOOP("They hold {path}. {text}"),
             QT_TR_NOOP("A commit changes {path}. {text}"),
             QT_TR_NOOP("They change {path}, which is outside the workspace."),
             QT_TR_NOOP("They are in a submodule that the agent added or fetched. Its files arrive without "
                        "their history."),
             QT_TR_NOOP("They are in a repository that the agent made inside yours. Its files arrive without "
                        "their history."),
             QT_TR_NOOP("{path} is in the way of the agent's new repository. Remove it first."),
             QT_TR_NOOP("They cannot be read: {cause}. The files can be applied without them."),
             QT_TR_NOOP("They are refused: {cause}."),
         }},
        // The notes after an apply or an undo.
        {"receipt",
         {
             "{sentence}",
             QT_TR_NOOP("{path} was merged with your own changes."),
             QT_TR_NOOP("{path} has changed since, and was left as it is."),
             QT_TR_NOOP("{path} has changed since, and was left as it is. What it was before is at {path2}."),
             QT_TR_NOOP("Two versions of {path} were written at once. The other is {path2}."),
             QT_TR_NOOP("A new git repository was made in {path}."),
             QT_TR_NOOP("The new git repository in {path} was removed."),
             QT_TR_NOOP("The branch {branch} moved forward by {commits}."),
             QT_TR_NOOP("The new branch {branch} has {commits}."),
             QT_TR_NOOP("{commits} landed on the branch {branch}, because {detour}."),
             QT_TR_NOOP("The branch {branch} was removed."),
             QT_TR_NOOP("The branch {branch} moved back."),
             QT_TR_NOOP("Your index keeps what you staged for {paths}, which the commits change too."),
             QT_TR_NOOP("Your HEAD has not moved, so git shows their files as uncommitted changes. To take "
                        "up the commits, set those aside with `{command} stash -u`, then run `{command2} "
                        "switch {branch}` or `{command3} merge {branch2}`."),
             QT_TR_NOOP("What is committed for {paths} differs from the working file; `git diff` shows how."),
             QT_TR_NOOP(
                 "These could run code outside the sandbox, and stay staged until they are named: {paths}"),
             QT_TR_NOOP("The commits on {value} stay staged. {cause}"),
             QT_TR_NOOP("The agent's commits cannot be read, and stay staged: {cause}"),
             QT_TR_NOOP("The stage could not be brought up to date: {cause}"),
         }},
        {"commits",
         {
             QT_TR_NOOP("{count} commit"),
             QT_TR_NOOP("{count} commits"),
         }},
        // Follows "because".
        {"detour",
         {
             QT_TR_NOOP("your {branch} has commits that the agent's lacks"),
             QT_TR_NOOP("they build on commits that you took off {branch}"),
             QT_TR_NOOP("other commits land there"),
             QT_TR_NOOP("you deleted {branch}"),
             QT_TR_NOOP("that name cannot be used here"),
             QT_TR_NOOP("the agent stashed uncommitted work of yours; `git stash apply` with that branch "
                        "brings it back"),
             QT_TR_NOOP("they were made on no branch"),
             QT_TR_NOOP("{branch} is checked out in {path}"),
             QT_TR_NOOP("you are in the middle of a merge, a rebase or the like"),
             QT_TR_NOOP("the checked-out branch cannot move: {cause}"),
         }},
    };
}
// NOLINTEND(bugprone-suspicious-missing-comma)

} // namespace gatehouse::ui

#include "sandbox/os/paths.h"
#include "tests/support/scenes.h"
#include "tests/support/suite.h"

namespace gatehouse::test {
namespace {

constexpr std::string_view kGitShell = R"sh(set -euo pipefail
commit() { mkdir -p "$(dirname "$1")"; echo "${2:-$1}" >> "$1"; git add -f "$1"; git commit -qm "$1" -- "$1"; }
subjects() { git log --topo-order --format=%s "$@" -- | paste -sd,; }
branches() { git for-each-ref --format='%(refname:short)' refs/heads | paste -sd,; }
state() { git status --porcelain | paste -sd,; }
)sh";

constexpr std::string_view kSampleRepository =
    "git init -q; seq 9 > a; mkdir lib; echo b > lib/b; git add .; git commit -qm first\n";

/// A person and an agent at one repository. Each runs scripts in its workspace, and gets what they print.
class GitDesk : public Testbed {
public:
    /// `setUp` runs in home/project, and the agent's workspace is `place` from there.
    explicit GitDesk(const std::string& setUp = {}, std::string_view place = ".",
                     std::string_view start = kSampleRepository)
        : m_place(workspace()) {
        write("home/.gitconfig",
              "[user]\nname = Zoë Example\nemail = zoe@example.test\n[init]\ndefaultBranch = main\n[protocol "
              "\"file\"]\nallow = always\n");
        person(std::string(start) + setUp);
        m_place = normalPath(place, workspace());
    }

    std::string person(const std::string& script) const {
        return printed(script,
                       RunningCommand({.arguments = {"/bin/bash", "-c", std::string(kGitShell) + script},
                                       .environment = environment,
                                       .folder = m_place})
                           .finish());
    }

    std::string agent(const std::string& script) {
        if (!m_agent) m_agent.emplace(*this, McpOptions{.workspace = m_place});
        const ToolResult result = m_agent->run(std::string(kGitShell) + script);
        told = result.text;
        return printed(script, {static_cast<int>(result.exitCode()), result.out(), result.text});
    }

    McpClient& session() { return *m_agent; }

    void restart() {
        m_agent.reset();
        gatehouse({"stop"});
    }

    CommandResult changes(std::vector<std::string> words) const {
        words.insert(words.begin(), "changes");
        return gatehouse(std::move(words), {.folder = m_place});
    }

    /// What a command that must succeed says. The real repository must be sound afterwards.
    std::string succeeds(const std::vector<std::string>& words) const {
        const CommandResult result = changes(words);
        printed(words.front(), result);
        person("[ ! -e .git ] && [ ! -e ../.git ] || { git fsck --strict --no-dangling; ! find \"$(git "
               "rev-parse --git-common-dir)\" -name '*.lock' | grep .; }");
        return result.out + result.err;
    }

    json::array branches() const {
        return must(parseJson(changes({"list", "--commits", "--json"}).out)).as_array();
    }

    /// One field of the only branch that waits.
    std::string waiting(std::string_view key) const {
        const json::array all = branches();
        return all.size() == 1 ? textAt(all.front().as_object(), key) : json::serialize(all);
    }

    std::string told; ///< The whole text of the agent's last result.

private:
    static std::string printed(const std::string& what, const CommandResult& result) {
        if (result.status != 0) must<void>(fail("{} failed: {}{}", what, result.out, result.err));
        return result.out.substr(0, result.out.find_last_not_of('\n') + 1);
    }

    std::string m_place;
    std::optional<McpClient> m_agent;
};

} // namespace

class GitLandingTest : public QObject {
    Q_OBJECT

private slots:
    void theBranchMovesForwardAndBack_data();
    void theBranchMovesForwardAndBack();
    void commitsThatCannotFollowLandOnABranchOfTheirOwn_data();
    void commitsThatCannotFollowLandOnABranchOfTheirOwn();
    void aNewBranchArrivesReadyToSwitchTo();
    void thePersonsStagedWorkStays();
    void onlyWhatTheBranchReachesArrives();
    void aMergeThatMakesNoCommitMovesTheBranch();
    void undoIsRefusedOnceThePersonHasBuiltOnIt_data();
    void undoIsRefusedOnceThePersonHasBuiltOnIt();
    void aMergeOfThePersonsIsNotDisturbed();
    void aFirstCommitLandsAndIsUndone();
    void aHeldIndexLockStopsTheWholeApply();
    void aDiscardedBranchIsGone();
    void whatNoChangeShowsNeedsTheBranchNamed();
    void stashedWorkOfThePersonsIsKept();
    void aDeletedBranchStaysDeleted();
    void aLinkedWorktreeHasItsOwnIndex();
    void aSubmodulesCommitsLandInIt();
    void aNewRepositoryArrivesAndCanBeUndone();
    void filesArriveWhereCommitsCannot_data();
    void filesArriveWhereCommitsCannot();
};

void GitLandingTest::theBranchMovesForwardAndBack_data() {
    QTest::addColumn<QString>("setUp");
    QTest::addColumn<QString>("afterwards");
    QTest::newRow("loose") << "" << "";
    QTest::newRow("the person packed") << "git gc -q" << "";
    QTest::newRow("the agent packed") << "git gc -q" << "git gc -q";
    QTest::newRow("index version 4") << "git update-index --index-version 4" << "";
    QTest::newRow("shallow") << "git commit -q --allow-empty -m first; git rev-parse HEAD > .git/shallow; "
                                "git reflog expire --expire=all --all; git gc -q --prune=now"
                             << "";
}

void GitLandingTest::theBranchMovesForwardAndBack() {
    QFETCH(QString, setUp);
    QFETCH(QString, afterwards);
    GitDesk desk(setUp.toStdString());
    const std::string before = desk.person("git rev-parse HEAD; git ls-files -s");
    const std::string tip =
        desk.agent("commit 'né w'; git mv lib src; git mv a z; chmod +x z; git commit -qam moved\n" +
                   afterwards.toStdString() + "\ngit rev-parse HEAD");
    QCOMPARE(desk.person("git rev-parse HEAD; git ls-files -s; state"), before);
    VERIFY_CONTAINS(desk.succeeds({"list", "--commits"}), "moved");

    VERIFY_CONTAINS(desk.succeeds({"apply"}), "main moved forward by 2 commits");
    QCOMPARE(desk.person("git rev-parse HEAD; state"), tip);
    QCOMPARE(desk.person("git log -1 --format='%an <%ae>'"), "Zoë Example <zoe@example.test>");
    QCOMPARE(desk.person("git rev-parse HEAD@{1}"), desk.person("git rev-parse main@{1}"));
    QCOMPARE(desk.person("git rev-parse main@{1}"), before.substr(0, tip.size()));
    QVERIFY(desk.branches().empty());
    QCOMPARE(desk.agent("git rev-parse HEAD; state"), tip);

    desk.person("git pack-refs --all");
    desk.succeeds({"undo"});
    QCOMPARE(desk.person("git rev-parse HEAD; git ls-files -s; state"), before);
    QCOMPARE(desk.agent("git rev-parse HEAD; state"), tip);

    desk.succeeds({"apply"});
    desk.changes({"apply"});
    QCOMPARE(desk.person("git rev-parse HEAD; state; branches"), tip + "\n\nmain");
}

void GitLandingTest::commitsThatCannotFollowLandOnABranchOfTheirOwn_data() {
    QTest::addColumn<QString>("setUp");
    QTest::addColumn<QString>("agents");
    QTest::addColumn<QString>("persons");
    QTest::addColumn<QString>("branch");
    const auto row = [](const char* name, const char* setUp, const char* agents, const char* persons,
                        const char* branch) { QTest::newRow(name) << setUp << agents << persons << branch; };
    row("the person committed", "", "commit x", "commit y", "gatehouse/default/main");
    row("the name is taken", "git switch -qc gatehouse/default/main; commit y; git switch -q main",
        "commit x", "commit z", "gatehouse/default/main-2");
    row("the folder is taken", "git branch gatehouse", "commit x", "commit y", "gatehouse-default-main");
    row("the agent amended", "", "echo x > x; git add x; git commit -q --amend -m again", "",
        "gatehouse/default/main");
    row("the agent rebased", "commit y; commit z", "git rebase -q --onto HEAD~2 HEAD~1", "",
        "gatehouse/default/main");
    row("the person took a commit back", "commit y", "commit x", "git reset -q --hard HEAD~1",
        "gatehouse/default/main");
    row("a detached HEAD", "", "git switch -q --detach; commit x", "", "gatehouse/default/detached");
    row("another worktree has it", "git branch side", "git switch -q side; commit x",
        "git worktree add -q ../other side", "gatehouse/default/side");
    row("a split index", "git update-index --split-index", "commit x", "", "gatehouse/default/main");
    row("a sparse index", "git sparse-checkout set --sparse-index docs", "commit x", "",
        "gatehouse/default/main");
}

void GitLandingTest::commitsThatCannotFollowLandOnABranchOfTheirOwn() {
    QFETCH(QString, setUp);
    QFETCH(QString, agents);
    QFETCH(QString, persons);
    QFETCH(QString, branch);
    GitDesk desk(setUp.toStdString());
    const std::string tip = desk.agent(agents.toStdString() + "; git rev-parse HEAD");
    const std::string refs =
        "git symbolic-ref HEAD; git for-each-ref | grep -v '" + branch.toStdString() + "$'";
    const std::string before = desk.person(persons.toStdString() + "\n" + refs + "; state");

    const std::string said = desk.succeeds({"apply"});
    VERIFY_CONTAINS(said, "landed on the branch " + branch.toStdString() + ", because");
    VERIFY_CONTAINS(said, "Your HEAD has not moved");
    QCOMPARE(desk.person("git rev-parse " + branch.toStdString()), tip);
    QVERIFY(before.starts_with(desk.person(refs)));
    QVERIFY(desk.branches().empty());

    desk.succeeds({"undo"});
    QCOMPARE(desk.person("git symbolic-ref HEAD; git for-each-ref; state"), before);
    QCOMPARE(desk.waiting("lands_on"), branch.toStdString());
}

void GitLandingTest::aNewBranchArrivesReadyToSwitchTo() {
    GitDesk desk;
    desk.agent("git switch -qc fix/one; commit x; commit a");
    VERIFY_CONTAINS(desk.succeeds({"apply"}), "git switch fix/one");
    QCOMPARE(desk.person("git branch --show-current; subjects; state"), "main\nfirst\n M a,?? x");
    QCOMPARE(desk.agent("git branch --show-current; state; commit y"), "fix/one");
    desk.succeeds({"apply"});
    desk.person("git pack-refs --all");
    desk.succeeds({"undo"});
    desk.succeeds({"undo"});
    QCOMPARE(desk.person("branches; state"), "main");

    desk.succeeds({"apply"});
    QCOMPARE(desk.person("git stash -qu; git switch -q fix/one; subjects; state"), "y,a,x,first");
    desk.person("git switch -q main; git merge -q fix/one; git branch -qd fix/one");
    QCOMPARE(desk.agent("git branch --show-current; branches; state"), "main\nmain");
    QVERIFY(desk.branches().empty());
}

void GitLandingTest::thePersonsStagedWorkStays() {
    GitDesk desk;
    desk.agent("commit a last");
    const std::string staged = "git diff --cached -U0 | grep '^[+-][^+-]' | paste -sd,; state";
    const std::string before = desk.person("echo mine > mine; sed -i 1s/1/one/ a; git add .; " + staged);
    desk.succeeds({"apply"});
    QCOMPARE(desk.person("subjects; " + staged), "a,first\n" + before);
    desk.succeeds({"undo"});
    QCOMPARE(desk.person("subjects; " + staged), "first\n" + before);
}

void GitLandingTest::onlyWhatTheBranchReachesArrives() {
    GitDesk desk;
    const std::string stray =
        desk.agent("commit x; git tag v1; echo s >> a; git stash -q; git switch -qc side; commit y; git "
                   "switch -q main; echo stray | git hash-object -w --stdin; git rev-parse side stash");
    desk.succeeds({"apply", "--branch", "main"});
    QCOMPARE(desk.person("git for-each-ref --format='%(refname)'; subjects"), "refs/heads/main\nx,first");
    QCOMPARE(desk.person("git cat-file --batch-check <<< '" + stray + "' | grep -c missing"), "3");
    QCOMPARE(desk.waiting("branch"), "side");
}

void GitLandingTest::aMergeThatMakesNoCommitMovesTheBranch() {
    GitDesk desk("git switch -qc side; commit x; git switch -q main");
    desk.agent("git merge -q side; git branch -qd side");
    desk.succeeds({"apply"});
    QCOMPARE(desk.person("subjects; branches; state"), "x,first\nmain,side");
    desk.succeeds({"undo"});
    QCOMPARE(desk.person("subjects; state"), "first");
}

void GitLandingTest::undoIsRefusedOnceThePersonHasBuiltOnIt_data() {
    QTest::addColumn<QString>("agents");
    QTest::addColumn<QString>("persons");
    QTest::newRow("a commit") << "commit x" << "commit y";
    QTest::newRow("a branch") << "commit x" << "git branch kept";
    QTest::newRow("a switch") << "git switch -qc side; commit x" << "git stash -qu; git switch -q side";
}

void GitLandingTest::undoIsRefusedOnceThePersonHasBuiltOnIt() {
    QFETCH(QString, agents);
    QFETCH(QString, persons);
    GitDesk desk;
    desk.agent(agents.toStdString());
    desk.succeeds({"apply"});
    const std::string before = desk.person(persons.toStdString() + "; git for-each-ref; ls");
    const CommandResult undo = desk.changes({"undo"});
    QCOMPARE(undo.status, 1);
    VERIFY_CONTAINS(undo.err, "nothing was undone");
    QCOMPARE(desk.person("git for-each-ref; ls"), before);
}

void GitLandingTest::aMergeOfThePersonsIsNotDisturbed() {
    GitDesk desk("git switch -qc side; commit y; git switch -q main");
    desk.agent("commit x");
    desk.person("git merge -q --no-ff --no-commit side");
    VERIFY_CONTAINS(desk.succeeds({"apply"}), "in the middle of a merge");
    QCOMPARE(desk.person("subjects; state"), "first\nA  y,?? x");
}

void GitLandingTest::aFirstCommitLandsAndIsUndone() {
    GitDesk desk("", ".", "git init -q");
    desk.agent("git commit -q --allow-empty -m empty; commit x");
    desk.succeeds({"apply"});
    QCOMPARE(desk.person("subjects; state"), "x,empty");
    desk.succeeds({"undo"});
    QCOMPARE(desk.person("branches; state"), "");
    QCOMPARE(desk.agent("subjects; state"), "x,empty");
}

void GitLandingTest::aHeldIndexLockStopsTheWholeApply() {
    GitDesk desk;
    desk.agent("commit x");
    desk.person("touch .git/index.lock");
    VERIFY_CONTAINS(desk.changes({"apply"}).err, "index.lock");
    QCOMPARE(desk.person("rm .git/index.lock; subjects; state"), "first");
}

void GitLandingTest::whatNoChangeShowsNeedsTheBranchNamed() {
    for (const char* script : {"commit hidden; rm hidden", "commit key.log"}) {
        GitDesk desk("commit .gitignore '*.log'");
        desk.agent(script);
        desk.succeeds({"apply"});
        QCOMPARE(desk.person("subjects"), ".gitignore,first");
        QVERIFY(!desk.waiting("why_risky").empty());
    }
    GitDesk desk;
    desk.agent("commit x; echo more >> x");
    VERIFY_CONTAINS(desk.succeeds({"apply"}), "committed for x differs");
    QCOMPARE(desk.person("subjects"), "x,first");
}

void GitLandingTest::stashedWorkOfThePersonsIsKept() {
    GitDesk desk("echo mine >> a; echo new > new");
    desk.agent("git stash -qu");
    VERIFY_CONTAINS(desk.succeeds({"apply"}), "git stash apply");
    QCOMPARE(desk.person("git stash apply -q gatehouse/default/stash; state"), " M a,?? new");
}

void GitLandingTest::aDeletedBranchStaysDeleted() {
    GitDesk desk("git branch side");
    desk.agent("git switch -q side; commit x");
    desk.person("git branch -qd side");
    desk.succeeds({"apply"});
    QCOMPARE(desk.person("branches"), "gatehouse/default/side,main");
}

void GitLandingTest::aDiscardedBranchIsGone() {
    GitDesk desk;
    desk.agent("git switch -qc side; commit x; echo y > y; echo z > z; git add y z");
    desk.succeeds({"discard", "y"});
    QCOMPARE(desk.agent("state"), "A  z");
    desk.succeeds({"discard", "--branch", "side"});
    QVERIFY(desk.branches().empty());
    QCOMPARE(desk.agent("git branch --show-current; branches; state"), "main\nmain\nA  z,?? x");
    desk.agent("commit x");
    desk.succeeds({"discard"});
    QCOMPARE(desk.agent("subjects; state"), "first");
}

void GitLandingTest::aLinkedWorktreeHasItsOwnIndex() {
    GitDesk desk("git worktree add -q -b side ../other", "../other");
    desk.agent("echo x > x; git add x");
    desk.person("commit y");
    QCOMPARE(desk.agent("state; git commit -qm x; git update-ref refs/heads/main HEAD"), "A  x");
    VERIFY_CONTAINS(desk.succeeds({"apply"}), "main is checked out in");
    QCOMPARE(desk.person("subjects; state; cd ../project; subjects; state"), "x,y,first\n\nfirst");
    desk.succeeds({"undo"});
    QCOMPARE(desk.person("subjects; branches; state"), "y,first\nmain,side");
}

void GitLandingTest::aSubmodulesCommitsLandInIt() {
    const std::string setUp = "git init -q ../origin; (cd ../origin; commit inner); git submodule -q add "
                              "../origin deps/sub; git commit -qm sub";
    GitDesk desk(setUp);
    desk.agent("cd deps/sub; echo x > x; git add x");
    desk.person("cd deps/sub; commit y");
    QCOMPARE(desk.agent("cd deps/sub; state; git commit -qm x; cd ../..; git commit -qam bump"), "A  x");
    QCOMPARE(desk.branches().size(), 2U);
    desk.succeeds({"apply"});
    QCOMPARE(desk.person("subjects; state; cd deps/sub; git fsck --strict; subjects"),
             "bump,sub,first\n\nx,y,inner");
    desk.succeeds({"undo"});
    QCOMPARE(desk.person("subjects; cd deps/sub; git fsck --strict --no-dangling; subjects; state"),
             "sub,first\ny,inner");

    GitDesk inside(setUp, "deps/sub");
    inside.agent("commit x");
    inside.succeeds({"apply"});
    QCOMPARE(inside.person("subjects; state"), "x,inner");
}

void GitLandingTest::aNewRepositoryArrivesAndCanBeUndone() {
    GitDesk desk("echo a > a", ".", "");
    desk.agent("git init -q; git add a; git commit -qm first; commit x");
    VERIFY_CONTAINS(desk.succeeds({"apply"}), "A new git repository");
    QCOMPARE(desk.person("subjects; state; ls .git | paste -sd,"),
             "x,first\n\nHEAD,config,index,logs,objects,refs");
    QCOMPARE(desk.agent("subjects; state"), "x,first");
    desk.succeeds({"undo"});
    QCOMPARE(desk.person("ls -A"), "a");
    QCOMPARE(desk.agent("subjects; state; git config core.fsmonitor 'touch owned;:'; git -c core.fsmonitor= "
                        "commit -q --allow-empty -m last"),
             "x,first");
    desk.succeeds({"apply"});
    QCOMPARE(desk.person("subjects; state; ! grep fsmonitor .git/config"), "last,x,first");
}

void GitLandingTest::filesArriveWhereCommitsCannot_data() {
    QTest::addColumn<QString>("setUp");
    QTest::addColumn<QString>("agents");
    QTest::addColumn<QString>("denial");
    QTest::newRow("SHA-256") << "git init -q --object-format=sha256; commit a" << "commit in/x" << "SHA-256";
    QTest::newRow("a new SHA-256") << "" << "git init -q --object-format=sha256; commit in/x" << "SHA-256";
    QTest::newRow("a repository in a repository")
        << "git init -q; commit a" << "git init -q in; cd in; commit x" << "inside yours";
}

void GitLandingTest::filesArriveWhereCommitsCannot() {
    QFETCH(QString, setUp);
    QFETCH(QString, agents);
    QFETCH(QString, denial);
    GitDesk desk(setUp.toStdString(), ".", "");
    const std::string gitFiles = "find . -path '*.git/*' -type f | sort | xargs -r cksum";
    const std::string before = desk.person(gitFiles);
    desk.agent(agents.toStdString());
    VERIFY_CONTAINS(desk.succeeds({"apply"}), denial.toStdString());
    QVERIFY(desk.has("home/project/in/x"));
    QCOMPARE(desk.person(gitFiles), before);
    desk.succeeds({"discard", "--branch", desk.waiting("branch")});
    QVERIFY(desk.branches().empty());
}

class GitCatchingUpTest : public QObject {
    Q_OBJECT

private slots:
    void theAgentSeesNewCommitsAndKeepsItsOwnWork();
    void commitsOnBothSidesAreBothSeen();
    void commitsToOneFileAreLeftForTheAgentToRebase();
    void theAgentsNextCommitKeepsThePersonsChange();
    void theAgentFollowsASwitch();
    void packingOnBothSidesHidesNothing();
    void aGitFolderWithALockIsLeftAlone();
    void applyWorksUnderALiveProcess();
    void aSubfoldersCommitsDeleteNothingOutsideIt();
    void hiddenFilesAreNotCommittedAsDeleted();
    void lookingStagesNothing();
    void noCommitIsLostWhileThePersonWorks();
    void whatWasFetchedStays();
    void aNewerFormatIsRefused();
};

void GitCatchingUpTest::theAgentSeesNewCommitsAndKeepsItsOwnWork() {
    GitDesk desk("echo p > p; git add p");
    desk.agent("echo s >> lib/b; git stash -q -- lib; echo x > x; echo n > n; git add x; git add -N n; git "
               "rm -q --cached a");
    desk.restart();
    desk.person("echo q >> p; git commit -qam p; commit y; echo z > z; git add z");
    QCOMPARE(desk.agent("subjects; state"), "y,p,first\nD  a, A n,A  x,A  z,?? a");
    desk.person("git commit -qm z");
    QCOMPARE(desk.agent("subjects; state; git stash show -p | grep '^+s'"),
             "z,y,p,first\nD  a, A n,A  x,?? a\n+s");
}

void GitCatchingUpTest::commitsOnBothSidesAreBothSeen() {
    GitDesk desk;
    const std::string tip = desk.agent("commit lib/x; git rev-parse HEAD");
    desk.person("commit lib/y");
    QCOMPARE(desk.agent("git rev-parse HEAD^; subjects HEAD^2; state"), tip + "\nlib/y,first");
    VERIFY_CONTAINS(desk.told, "The user committed on main too");
    desk.person("commit z");
    QCOMPARE(desk.agent("git rev-parse HEAD^; subjects HEAD^2; state"), tip + "\nz,lib/y,first");
    QCOMPARE(desk.waiting("lands_on"), "gatehouse/default/main");
    desk.succeeds({"apply"});
    desk.succeeds({"undo"});
    QCOMPARE(desk.agent("git rev-parse HEAD^; subjects HEAD^2; state"), tip + "\nz,lib/y,first");

    desk.agent("commit w");
    desk.succeeds({"apply"});
    QCOMPARE(desk.person("git rev-parse HEAD~2; branches; state"), tip + "\nmain");
}

void GitCatchingUpTest::commitsToOneFileAreLeftForTheAgentToRebase() {
    GitDesk desk;
    desk.agent("commit a last");
    desk.person("sed -i 1s/1/one/ a; echo y > y; git add .; git commit -qm y");
    QCOMPARE(desk.agent("subjects; subjects user/main; state"), "a,first\ny,first\n?? y");
    VERIFY_CONTAINS(desk.told, "user/main");
    desk.agent("git add -A; git rebase -q --autostash user/main");
    desk.succeeds({"apply"});
    QCOMPARE(desk.person("subjects; state; sed -n '1p;$p' a"), "a,y,first\n\none\nlast");
}

void GitCatchingUpTest::theAgentsNextCommitKeepsThePersonsChange() {
    GitDesk desk("chmod +x a; git commit -qam mode");
    desk.agent("echo last >> a; git add a; echo mine > lib/b");
    desk.person("sed -i 1s/1/one/ a; echo theirs > lib/b; git commit -qam both");
    QCOMPARE(desk.agent("state; git commit -qm last; git show HEAD:a | sed -n '1p;$p'"),
             "M  a, M lib/b\none\nlast");
    VERIFY_CONTAINS(desk.told, "lib/b that conflict with yours");
    desk.succeeds({"apply", "a"});
    QCOMPARE(desk.person("subjects; state; test -x a"), "last,both,mode,first");
}

void GitCatchingUpTest::theAgentFollowsASwitch() {
    GitDesk desk("git switch -qc side; commit y; git switch -q main");
    desk.agent("commit x; echo w > w; git add w");
    desk.person("git switch -q side");
    QCOMPARE(desk.agent("git branch --show-current; subjects main; state"), "side\nx,first\nA  w,?? x");
    desk.person("git switch -q main");
    QCOMPARE(desk.agent("subjects; state; git switch -q --detach; git commit -qm w"), "x,first\nA  w");
    desk.person("git switch -q side");
    QCOMPARE(desk.agent("git branch --show-current; subjects gatehouse/default/detached"), "side\nw,x,first");
    QCOMPARE(desk.branches().size(), 2U);
}

void GitCatchingUpTest::packingOnBothSidesHidesNothing() {
    GitDesk desk("git branch old; git pack-refs --all; for n in $(seq 300); do echo $n > lib/$n; done; git "
                 "add .; git commit -qm many");
    desk.agent("git branch -qD old; git gc -q");
    desk.person("for n in $(seq 20); do echo more >> lib/$n; done; git commit -qam more; git branch new; git "
                "pack-refs --all");
    QCOMPARE(desk.agent("git fsck; subjects; branches; state"), "more,many,first\nmain,new");
    QVERIFY(desk.branches().empty());
}

void GitCatchingUpTest::aGitFolderWithALockIsLeftAlone() {
    GitDesk desk;
    const std::string index = desk.agent("echo x > x; git add x; touch .git/index.lock; cksum .git/index");
    desk.person("echo y > y; git add y");
    QCOMPARE(desk.agent("cksum .git/index; rm .git/index.lock"), index);
    QCOMPARE(desk.agent("state"), "A  x,A  y");
}

void GitCatchingUpTest::applyWorksUnderALiveProcess() {
    GitDesk desk;
    desk.agent("commit x");
    startReady(desk.session(), "cd lib; echo ready; sleep 600");
    desk.succeeds({"apply"});
    desk.person("commit y");
    QCOMPARE(desk.agent("subjects; state; commit z"), "y,x,first");
    desk.succeeds({"apply"});
    desk.succeeds({"undo"});
    QCOMPARE(desk.person("subjects; state"), "y,x,first");
    QCOMPARE(desk.agent("subjects; state"), "z,y,x,first");
}

void GitCatchingUpTest::aSubfoldersCommitsDeleteNothingOutsideIt() {
    GitDesk desk("", "lib");
    QCOMPARE(desk.agent("state; echo x > x; git add -A; git commit -qam x"), "");
    desk.succeeds({"apply"});
    QCOMPARE(desk.person("git ls-tree -r --full-tree --name-only HEAD | paste -sd,; state; git ls-files -t "
                         ":/ | cut -c1 | uniq"),
             "a,lib/b,lib/x\n\nH");
    desk.person("commit ../y");
    QCOMPARE(desk.agent("subjects; state"), "../y,x,first");

    desk.agent("git update-index --force-remove ../a; git commit -qm outside");
    VERIFY_CONTAINS(desk.succeeds({"apply"}), "outside the workspace");
    QCOMPARE(desk.person("subjects"), "../y,x,first");
}

void GitCatchingUpTest::hiddenFilesAreNotCommittedAsDeleted() {
    GitDesk desk("commit secret/key");
    desk.writePolicy("version = 1\n" + rule("fs.read", "secret/**", "deny"));
    QCOMPARE(desk.agent("test ! -e secret/key; state; echo x > x; git add -A; git commit -qam x"), "");
    desk.succeeds({"apply"});
    QCOMPARE(desk.person("git show --format= --name-status; state"), "A\tx");
}

void GitCatchingUpTest::noCommitIsLostWhileThePersonWorks() {
    GitDesk desk;
    desk.agent("true");
    const std::string call = startReady(
        desk.session(), "echo ready; for n in $(seq 150); do echo $n >> a; git commit -qam $n; done");
    for (int round = 0; round < 15; ++round) {
        desk.person(fmt::format("git branch b{}", round));
        desk.changes({"list"});
    }
    awaitEnd(desk.session(), call);
    QCOMPARE(desk.agent("git rev-list --count HEAD; state"), "151");
}

void GitCatchingUpTest::whatWasFetchedStays() {
    GitDesk desk;
    desk.agent("git clone -q . /tmp/up; (cd /tmp/up; commit x); git fetch -q /tmp/up main");
    desk.person("git branch side");
    QCOMPARE(desk.agent("git merge -q FETCH_HEAD; subjects"), "x,first");
}

void GitCatchingUpTest::lookingStagesNothing() {
    GitDesk desk;
    const std::string stagedFiles =
        "find " + desk.path("gatehouse/stages") +
        "/*/upper -path '*/upper/.git/*' -type f -printf '%P\\n' | sed 's,.*/.git/,,'";
    desk.agent("git status; git log");
    desk.person("commit y");
    desk.agent("git status");
    QCOMPARE(desk.person(stagedFiles), "");
    desk.agent("commit x");
    VERIFY_CONTAINS(desk.person(stagedFiles), "refs/heads/main");
    desk.succeeds({"apply"});
    QCOMPARE(desk.person(stagedFiles), "");
}

void GitCatchingUpTest::aNewerFormatIsRefused() {
    GitDesk desk;
    desk.agent("commit x");
    desk.person("find " + desk.path("gatehouse/projects") +
                R"( -name known.json | xargs sed -i 's/"version":1/"version":2/')");
    VERIFY_CONTAINS(desk.waiting("why_denied"), "newer Gatehouse");
}

class GitGuardsTest : public QObject {
    Q_OBJECT

private slots:
    void whatRunsCodeWaitsForItsOwnYes_data();
    void whatRunsCodeWaitsForItsOwnYes();
    void plainCommitsLandByThemselvesWithAuto();
    void unsoundCommitsAreDenied_data();
    void unsoundCommitsAreDenied();
};

void GitGuardsTest::whatRunsCodeWaitsForItsOwnYes_data() {
    QTest::addColumn<QString>("writes");
    QTest::addColumn<QString>("agents");
    for (const char* writes : {"staged", "auto"}) {
        QTest::addRow("%s, in the last commit", writes) << writes << "commit .envrc";
        QTest::addRow("%s, taken out again", writes)
            << writes << "commit .envrc; git rm -q .envrc; git commit -qm gone";
        QTest::addRow("%s, brought back by a merge", writes)
            << writes << "git update-ref HEAD $(git commit-tree -m merge -p HEAD -p old old^{tree})";
    }
}

void GitGuardsTest::whatRunsCodeWaitsForItsOwnYes() {
    QFETCH(QString, writes);
    QFETCH(QString, agents);
    GitDesk desk("commit .envrc; git tag old; git rm -q .envrc; git commit -qm clean");
    desk.writePolicy("version = 1\n[defaults]\nwrites = \"" + writes.toStdString() + "\"\n");
    const std::string guarded = "git for-each-ref; cat .git/config; ls -A .git/hooks; test ! -e .envrc";
    const std::string before = desk.person(guarded);
    desk.agent(agents.toStdString() + "; echo plain > plain; echo true > .git/hooks/pre-push; chmod +x "
                                      ".git/hooks/pre-push; git config core.pager evil");
    if (writes == "staged") desk.succeeds({"apply"});
    QVERIFY(desk.has("home/project/plain"));
    QCOMPARE(desk.person(guarded), before);
    VERIFY_CONTAINS(desk.waiting("why_risky"), ".envrc");

    desk.succeeds({"apply", "--branch", "main"});
    QCOMPARE(desk.person("git rev-parse HEAD; test ! -e .git/hooks/pre-push; ! grep evil .git/config"),
             desk.agent("git rev-parse HEAD"));
}

void GitGuardsTest::plainCommitsLandByThemselvesWithAuto() {
    GitDesk desk;
    desk.writePolicy("version = 1\n[defaults]\nwrites = \"auto\"\n");
    desk.agent("echo x > x");
    desk.agent("git add x");
    desk.agent("git commit -qm x");
    desk.agent("commit y");
    QCOMPARE(desk.person("git fsck --strict; subjects; state"), "y,x,first");
}

void GitGuardsTest::unsoundCommitsAreDenied_data() {
    QTest::addColumn<QString>("script");
    QTest::addColumn<QString>("denial");
    const auto row = [](const char* name, const char* script, const char* denial) {
        QTest::newRow(name) << script << denial;
    };
    row(".git", "{ entry 40000 .git $lib; } | land", "which git forbids");
    row(".GIT in a folder", "entry 40000 in $(entry 40000 .GIT $lib | tree) | land", "which git forbids");
    row("..", "entry 40000 .. $lib | land", "which git forbids");
    row("a slash", "entry 100644 x/y $blob | land", "which git forbids");
    row("a linked .gitmodules", "entry 120000 .gitmodules $blob | land", "which git forbids");
    row("a name twice", "{ entry 100644 x $blob; entry 40000 x $lib; } | land", "malformed");
    row("a set-id mode", "entry 104755 x $blob | land", "malformed");
    row("a folder as a file", "entry 100644 x $lib | land", "not a blob");
    row("an author without a date",
        R"(git cat-file commit HEAD | sed '/^author/s/>.*/>/' | git hash-object -w -t commit --literally --stdin > .git/refs/heads/side)",
        "malformed");
    row("an object cut short", "commit x; truncate -s 12 $(file x)", "damaged");
    row("an object under another's name", "commit x; commit y; cp -f $(file y) $(file x)", "damaged");
    row("an object that is a link", "commit x; mv $(file x) kept; ln -s $PWD/kept $(file x)", "missing");
    row("an object in an alternate",
        "commit x; mkdir -p other/$(file x | cut -d/ -f3); mv $(file x) other/$(file x | cut -d/ -f3,4); "
        "echo $PWD/other > .git/objects/info/alternates; git cat-file -e HEAD:x",
        "missing");
    row("a pack cut short",
        "commit x; git repack -qd; chmod u+w .git/objects/pack/*; truncate -s -30 .git/objects/pack/*.pack",
        "staged pack");
    row("folders nested too deep",
        "t=$lib; for n in $(seq 201); do t=$(entry 40000 d $t | tree); done; entry 40000 d $t | land",
        "limit");
}

void GitGuardsTest::unsoundCommitsAreDenied() {
    QFETCH(QString, script);
    QFETCH(QString, denial);
    GitDesk desk;
    const std::string real = "git for-each-ref; git count-objects -v";
    const std::string before = desk.person(real);
    desk.agent(R"sh(
        lib=$(git rev-parse HEAD:lib); blob=$(git rev-parse HEAD:a)
        entry() { local bytes=; for ((i = 0; i < 40; i += 2)); do bytes+="\\x${3:i:2}"; done; printf "$1 $2\\0$bytes"; }
        tree() { git hash-object -w -t tree --literally --stdin; }
        land() { git commit-tree -m made -p HEAD $(tree) > .git/refs/heads/side; }
        file() { local f=.git/objects/$(git rev-parse HEAD:$1 | sed 's,..,&/,'); chmod -f u+w $f; echo $f; }
        echo plain > plain
    )sh" + script.toStdString());
    VERIFY_CONTAINS(desk.waiting("why_denied"), denial.toStdString());
    QCOMPARE(desk.changes({"apply", "--branch", desk.waiting("branch")}).status, 1);
    desk.succeeds({"apply"});
    QVERIFY(desk.has("home/project/plain"));
    QCOMPARE(desk.person(real), before);
}

GATEHOUSE_TEST(GitLandingTest)
GATEHOUSE_TEST(GitCatchingUpTest)
GATEHOUSE_TEST(GitGuardsTest)

} // namespace gatehouse::test

#include "git_test.moc"

#include "sandbox/host/host.h"
#include "tests/sandbox/host/git_home.h"

#include <unistd.h>

namespace gatehouse::test {

class GitFoldersTest : public QObject {
    Q_OBJECT

private slots:
    void finds_data() {
        QTest::addColumn<QString>("script");
        QTest::addColumn<QString>("workspace");
        QTest::addColumn<QString>("expected");
        const auto row = [](const char* name, const char* script, const char* workspace,
                            const char* expected) { QTest::newRow(name) << script << workspace << expected; };
        row("no repository", "mkdir w", "w", "");
        row("its own", "repo outer; repo outer/w", "outer/w", "");
        row("subfolder", "repo r; mkdir -p r/a/w", "r/a/w", "r/.git");
        row("worktree", "repo r; git -C r worktree add -qd '../my tree'", "my tree", "r/.git");
        row("worktree, relative",
            "repo r; git -C r worktree add -q ../w; echo 'gitdir: ../r/.git/worktrees/w' > w/.git;"
            "echo ../../../../w/.git > r/.git/worktrees/w/gitdir",
            "w", "r/.git");
        row("worktree of a bare one",
            "repo r; git clone -q --bare r b.git; git -C b.git worktree add -q ../w", "w", "b.git");
        row("subfolder of a worktree", "repo r; git -C r worktree add -q ../t; mkdir t/w", "t/w", "r/.git");
        row("submodule", "repo s; repo r; git -C r -c protocol.file.allow=always submodule add -q ../s w",
            "r/w", "r/.git/modules/w");

        row("home is a repository", "repo .; mkdir w", "w", "");
        row("worktree of home's", "repo .; git worktree add -q w", "w", "");
        row("names a repository", "repo r; mkdir w; echo gitdir: ../r/.git > w/.git", "w", "");
        row("names any folder", "mkdir w private; echo gitdir: ../private > w/.git", "w", "");
        row("links to a repository", "repo r; mkdir w; ln -s ../r/.git w/.git", "w", "");
        row("names another worktree", "repo r; git -C r worktree add -q ../t; mkdir w; cp t/.git w", "w", "");
        row("names another submodule",
            "repo s; repo r; git -C r -c protocol.file.allow=always submodule add -q ../s m;"
            "mkdir w; echo gitdir: ../r/.git/modules/m > w/.git",
            "w", "");
        row("forges a worktree's folder",
            "repo r; mkdir -p w/worktrees/x; echo gitdir: worktrees/x > w/.git;"
            "echo ~/w/.git > w/worktrees/x/gitdir; echo ~/r/.git > w/worktrees/x/commondir",
            "w", "");
        row("is a pipe", "mkdir w; mkfifo w/.git", "w", "");
    }
    void finds() {
        QFETCH(QString, script);
        QFETCH(QString, workspace);
        QFETCH(QString, expected);
        const GitHome home;
        home.shell(script);
        std::vector<std::string> folders;
        if (!expected.isEmpty()) folders.push_back(home.path(expected.toStdString()));
        QCOMPARE(sandbox::gitFoldersOf(home.path(workspace.toStdString()), home.path()), folders);
    }

    void aWorktreesSubfolderGetsTheFileThatLeadsThere() {
        const GitHome home;
        home.shell("repo r; git -C r worktree add -q ../t; mkdir t/w");
        QVERIFY(std::ranges::count(sandbox::toolchainPaths({}, home.path(), home.path("t/w")),
                                   home.path("t/.git")) == 1);
    }

    void ignoresSomeoneElsesRepository() {
        if (::geteuid() != 0) QSKIP("only root can give a folder to another user");
        const GitHome home;
        home.shell("repo r; mkdir r/w; chown -R 12345 r/.git");
        QVERIFY(sandbox::gitFoldersOf(home.path("r/w"), home.path()).empty());
    }
};

GATEHOUSE_TEST(GitFoldersTest)

} // namespace gatehouse::test

#include "git_folders_test.moc"

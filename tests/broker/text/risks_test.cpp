#include "tests/broker/text/project.h"

namespace gatehouse::stage {

class RisksTest : public QObject {
    Q_OBJECT

    /// Those of the space-separated names that `holds` is true for.
    static std::string those(Project& project, const QString& names, const auto& holds) {
        Sorter sorter = project.sorter();
        QStringList found;
        for (const QString& name : names.split(' '))
            if (holds(sorter, project.inside(name.toStdString()))) found << name;
        return found.join(' ').toStdString();
    }
    static std::string risky(Project& project, const QString& names) {
        return those(project, names,
                     [](Sorter& sorter, const std::string& path) { return !sorter.riskOf(path).empty(); });
    }
    static std::string plain(Project& project, const QString& names) {
        return those(project, names,
                     [](Sorter& sorter, const std::string& path) { return sorter.riskOf(path).empty(); });
    }
    static std::string listed(Project& project, const QString& names, FileKind kind = FileKind::File) {
        return those(project, names, [&](Sorter& sorter, const std::string& path) {
            return !sorter.isGitInternal(path, kind);
        });
    }

private slots:
    void whatRunsUnaskedIsRisky() {
        Project project;
        project.shell("repo project");
        QCOMPARE(plain(project,
                       ".git/hooks/pre-commit .git/config .GIT/config .gitmodules .husky/pre-push "
                       ".pre-commit-config.yaml lefthook.yml .vscode .vscode/tasks.json "
                       "a/b/.VSCode/settings.json a.code-workspace .idea/workspace.xml .zed/tasks.json "
                       ".exrc .nvim.lua .dir-locals.el .devcontainer/devcontainer.json .envrc "
                       "deep/er/.envrc mise.toml .mise.local.toml .config/mise/config.toml .config "
                       ".claude/settings.json .codex/config.toml .gemini/settings.json .cursor/mcp.json "
                       ".mcp.json ../.bashrc ../.zshenv ../.profile ../.config/autostart/a.desktop "
                       "../.config/systemd/user/a.service ../.local/bin/ls ../bin/ls"),
                 "");
        VERIFY_CONTAINS(project.sorter().riskOf(project.inside(".git/hooks/pre-commit")), "hooks");
        VERIFY_CONTAINS(project.sorter().riskOf(project.inside("a/.envrc")), "direnv");
    }

    void ordinaryFilesAreNot() {
        Project project;
        project.shell("repo project");
        QCOMPARE(risky(project,
                       "src/main.c Makefile package.json .gitignore .gitattributes .github/workflows/ci.yml "
                       ".env .envrc.example .vscodeignore src/hooks/use.ts config config/app.rb bin/tool "
                       "src/head HEAD/notes lefthook.go CLAUDE.md .config/nextest.toml src ../docs/a.txt"),
                 "");
    }

    void realSettingsNameMorePlaces() {
        Project project;
        project.shell(
            R"(repo project; cd project; git config core.hooksPath tools/hooks; git config include.path ../shared.conf
            git config includeIf.onbranch:later.path ../absent.conf; git config -f shared.conf include.path deeper/more.conf
            git config core.fsmonitor ./watch.sh; repo inner; git -C inner config core.hooksPath ../common
            git config --global core.hooksPath '~/my-hooks')");
        QCOMPARE(plain(project, "tools/hooks/pre-commit tools/hooks tools shared.conf absent.conf "
                                "deeper/more.conf watch.sh common/post-merge ../my-hooks/a"),
                 "");
        QCOMPARE(risky(project, "tools/build.sh deeper/other inner/a.c"), "");
    }

    void aLinksTargetIsAsRiskyAsItsPlace() {
        Project project;
        project.shell(R"(repo project; cd project; mkdir -p a/b scripts editor v1 ../.config/fish
            ln -s ../../scripts/env.sh a/b/.envrc; ln -s ../../scripts/check .git/hooks/pre-commit
            ln -s editor .vscode; ln -s ../scripts/tasks editor/tasks.json
            ln -s current/servers .mcp.json; ln -s v1 current; ln -s settings .config; ln -s .exrc .exrc
            ln -s project/dot/bashrc ../.bashrc; ln -s ~/project/dot/fish ../.config/fish/config.fish
            ln -s scripts/build build)");
        QCOMPARE(plain(project, "scripts/env.sh scripts/check editor/launch.json scripts/tasks current "
                                "v1/servers settings/mise/config.toml dot/bashrc dot/fish dot"),
                 "");
        QCOMPARE(risky(project, "scripts/build build v1/other settings/other dot/README"), "");
        VERIFY_CONTAINS(project.sorter().riskOf(project.inside("scripts/env.sh")), "a/b/.envrc");
    }

    void linksAroundTheWorkspaceCountToo() {
        Project project;
        project.shell("repo project; repo other; ln -s ../../sub/check project/.git/hooks/pre-push; ln -s "
                      "env.sh other/.envrc");
        project.workspace = project.folder("project/sub");
        QCOMPARE(risky(project, "check a.c ../../other/env.sh ../../other/a.c"), "check ../../other/env.sh");
    }

    void aBareRepositoryCannotBeSlippedIn() {
        Project project;
        project.stage("new/HEAD", "ref: refs/heads/main\n");
        project.write("project/old/HEAD", "ref: refs/heads/main\n");
        project.stage("folded/config", "");
        QCOMPARE(
            plain(project, "new/HEAD new/config new/hooks/post-update old/config old/commondir folded/head"),
            "");
        QCOMPARE(risky(project, "new/README folded/config"), "");
    }

    void aWorktreeIsNotRiskyForWhereItIsKept() {
        Project project;
        project.shell("repo project; cd project; git worktree add -q .claude/worktrees/one; git worktree add "
                      "-q .git/kept/two");
        project.gitFolders = {project.path("project/.git")};
        for (const char* tree : {"project/.claude/worktrees/one", "project/.git/kept/two"}) {
            project.workspace = project.path(tree);
            QCOMPARE(risky(project, "a.c .envrc"), ".envrc");
            QCOMPARE(listed(project, "a.c .git"), "a.c");
        }
        project.workspace = project.folder("project/.vscode");
        QCOMPARE(plain(project, "tasks.json"), "");
    }

    void ofGitsOwnFilesOnlyRealHooksAndSettingsAreListed() {
        Project project;
        project.shell(
            R"(repo lib; repo project; cd project; git -c protocol.file.allow=always submodule -q add ../lib
            git worktree add -q ../tree; mkdir -p .git/refs/remotes/origin; touch .git/refs/remotes/origin/HEAD)");
        const QString runs = ".git/config .git/hooks/pre-commit .git/hooks .git/modules/lib/config "
                             ".git/modules/lib/hooks/a .git/worktrees/tree/config.worktree";
        QCOMPARE(listed(project, runs), runs.toStdString());
        QCOMPARE(plain(project, runs), "");
        QCOMPARE(listed(project, ".git .git/HEAD .git/index .git/config.lock .git/config/a "
                                 ".git/objects/ab/cd .git/info/attributes .git/refs/heads/config "
                                 ".git/refs/remotes/origin/config .git/logs/hooks/a .git/modules/new/config "
                                 "lib/.git new/.git/config new/.git/hooks/a .Git/config"),
                 "");
        QCOMPARE(listed(project, ".git/hooks .git/hooks/more", FileKind::Folder), "");
        QCOMPARE(listed(project, ".gitignore a.git/index"), ".gitignore a.git/index");
    }

    void soItIsInAGitFolderOutside() {
        Project project;
        project.shell("repo first; git clone -q --bare first store; git -C store worktree add -q ../project");
        project.gitFolders = {project.path("store")};
        const QString names =
            "../store/config ../store/hooks/pre-commit ../store/HEAD ../store/worktrees/project/index";
        QCOMPARE(listed(project, names), "../store/config ../store/hooks/pre-commit");
        QCOMPARE(plain(project, names), "");
    }

    void knowsWhichFilesChangeItsAnswers() {
        for (const char* path : {"/p/a/.gitignore", "/p/.git/index", "/p/.git/config", "/p/.git/info/exclude",
                                 "/p/a/.git", "/p/.envrc", "/p/.git/hooks/a"})
            QVERIFY2(Sorter::isRuleFile(path), path);
        for (const char* path : {"/p/a.c", "/p/index.js", "/p/.git/objects/ab/cd", "/p/.git/index.lock"})
            QVERIFY2(!Sorter::isRuleFile(path), path);
    }
};

GATEHOUSE_TEST(RisksTest)

} // namespace gatehouse::stage

#include "risks_test.moc"

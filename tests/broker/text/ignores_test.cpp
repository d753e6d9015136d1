#include "tests/broker/text/project.h"

namespace gatehouse::stage {

class IgnoresTest : public QObject {
    Q_OBJECT

    /// The ignored root of each name, or "-". A name that ends in a slash is a folder.
    static std::string rootsOf(Project& project, const std::vector<std::string>& names) {
        Sorter sorter = project.sorter();
        std::string roots;
        for (const std::string& name : names) {
            const std::string root = sorter.ignoredRoot(
                project.inside(name), name.ends_with('/') ? FileKind::Folder : FileKind::File);
            roots += (root.empty() ? "-"
                                   : relativeTo(root, isWithin(root, project.workspace) ? project.workspace
                                                                                        : project.path())) +
                     " ";
        }
        return roots;
    }

    static std::string anyRules() {
        static const std::vector<std::string> kPieces = {
            "a",  "b",    "a",    "b",      "B",    "*",    "*",           "?",        ".c",
            "é",  " ",    "\\ ",  "\\*",    "\\!",  "#",    "-",           "]",        "[",
            "\\", "[ab]", "[!a]", "[^a-b]", "[]a]", "[a-]", "[[:upper:]]", "[[:no:]]", "[a/]"};
        std::string rules = *rc::gen::element<std::string>("", "", "\xef\xbb\xbf");
        for (int lines = *rc::gen::element(0, 1, 2, 4, 8); lines > 0; --lines) {
            std::string line = pickRun({"", "", "!"}, 1, 1) + pickRun({"", "", "/"}, 1, 1);
            for (int parts = *rc::gen::element(1, 1, 2, 3); parts > 0; --parts) {
                std::string part = pickRun(kPieces, 1, *rc::gen::element(1, 1, 3));
                // Git's versions differ on two stars that are only part of a name.
                if (part.contains("**") || *rc::gen::element(true, false, false, false, false)) part = "**";
                line += part + (parts > 1 ? "/" : "");
            }
            rules += line + pickRun({"", "", "", "/", "  "}, 1, 1) + pickRun({"\n", "\n", "\r\n"}, 1, 1);
        }
        return rules;
    }

private slots:
    void agreesWithGitOnAnyRules() {
        Project project;
        project.shell("repo project");
        std::vector<std::pair<std::string, FileKind>> entries;
        std::string asked;
        for (const std::string folder : {"", "a/", "b/", "a/a/", "a/b/", "b/a/", "a/b/a/", "B/", "a b/"}) {
            if (!folder.empty()) entries.emplace_back(folder.substr(0, folder.size() - 1), FileKind::Folder);
            for (const char* name : {"ab", "aa", "a.c", ".c", "é", "a ", " ", "*", "!", "#", "-", "]", "[",
                                     "\\", "c", "A", "bB"})
                entries.emplace_back(folder + name, FileKind::File);
        }
        for (const auto& [name, kind] : entries) {
            kind == FileKind::Folder ? project.folder("project/" + name)
                                     : project.write("project/" + name, "");
            asked += name + '\0';
        }
        project.write("asked", asked);
        project.shell("cd project; git add a/b/a.c b/c");
        QVERIFY(rc::check([&] {
            for (const char* file : {"project/.gitignore", "project/a/.gitignore", "project/a/b/.gitignore",
                                     "project/.git/info/exclude", ".config/git/ignore"})
                project.write(file, anyRules());
            const std::string byGit =
                '\0' + project.shell("cd project; git check-ignore -z --stdin < ../asked || test $? = 1");
            Sorter sorter = project.sorter();
            for (const auto& [name, kind] : entries) {
                // check-ignore takes a name for a pattern when it looks in the index.
                if (baseName(name) == "*" || baseName(name) == "\\") continue;
                const bool ignored = !sorter.ignoredRoot(project.inside(name), kind).empty();
                RC_ASSERT(std::pair(name, ignored) == std::pair(name, byGit.contains('\0' + name + '\0')));
            }
        }));
    }

    void givesTheOutermostIgnoredFolder() {
        Project project;
        project.write("project/.gitignore", "node_modules/\n*.log\n!keep.log\n");
        QCOMPARE(rootsOf(project, {"a/node_modules/x/node_modules/y", "node_modules/", "node_modules",
                                   "a/b.log", "keep.log", "node_modules/keep.log", "a.c"}),
                 "a/node_modules node_modules - a/b.log - node_modules - ");
    }

    void followsTheAgentsRulesButNoLink() {
        Project project;
        project.write("project/.gitignore", "old\n");
        project.stage(".gitignore", "new\n");
        project.link("project/sub/.gitignore", project.write("rules", "*\n"));
        QCOMPARE(rootsOf(project, {"old", "new", "sub/a"}), "- new - ");
    }

    void neverIgnoresWhatIsTracked_data() {
        QTest::addColumn<QString>("script");
        QTest::newRow("plain index") << "";
        QTest::newRow("version 4") << "git update-index --index-version 4";
        QTest::newRow("split index") << "git update-index --split-index";
    }
    void neverIgnoresWhatIsTracked() {
        QFETCH(QString, script);
        Project project;
        project.shell("repo project; cd project; mkdir build; touch build/kept a.c; git add .; " + script);
        project.stage(".gitignore", "*\n");
        QCOMPARE(rootsOf(project, {"a.c", "build/kept", "build/", "build/a.o", "build/deep/a.o",
                                   ".git/hooks/pre-commit"}),
                 "- - - build/a.o build/deep - ");
    }

    void takesTheRulesAboveASubfolder() {
        Project project;
        project.shell("repo project; cd project; echo /sub/top > .gitignore; echo '*.o' > .git/info/exclude; "
                      "echo '*' > ../.gitignore");
        project.workspace = project.folder("project/sub");
        QCOMPARE(rootsOf(project, {"top", "deep/top", "a.o"}), "top - a.o ");
    }

    void aWorkspaceThatItsRepositoryIgnoresCanStillBeReviewed() {
        Project project;
        project.shell("repo project; echo tmp > project/.gitignore");
        project.workspace = project.folder("project/tmp/try");
        project.stage(".gitignore", "*.o");
        QCOMPARE(rootsOf(project, {"a.c", "a.o"}), "- a.o ");
    }

    void aNestedRepositoryHasItsOwnRules() {
        Project project;
        project.shell(
            R"(repo project; cd project; printf '*.o\nrepos\n' > .gitignore; repo repos/lib; echo out > repos/lib/.gitignore
            git worktree add -q tree; echo private >> .git/info/exclude)");
        QCOMPARE(
            rootsOf(project, {"repos/lib/a.o", "repos/lib/out/a", "repos/other", "tree/a.o", "tree/private"}),
            "- repos/lib/out repos - tree/private ");
    }

    void readsTheUsersSettings() {
        Project project;
        project.shell("repo project; git -C project config core.ignoreCase true");
        project.write(".gitconfig", "[core]\nexcludesFile = ~/all\n[includeIf \"gitdir:~/project/\"]\npath = "
                                    "work\n[includeIf \"gitdir:elsewhere/\"]\npath = other\n");
        project.write("work", "[core]\nexcludesFile = ~/work-rules\n");
        project.write("other", "[core]\nexcludesFile = ~/all\n");
        project.write("all", "one\n");
        project.write("work-rules", "Two\n");
        QCOMPARE(project.shell("cd project; git check-ignore one tWO"), "tWO\n");
        QCOMPARE(rootsOf(project, {"one", "tWO"}), "- tWO ");
    }

    void outsideTheWorkspaceOnlyARepositoryIgnores() {
        Project project;
        project.shell("repo .; repo other; mkdir docs; echo '*' > .gitignore; echo out | tee "
                      "other/.gitignore > docs/.gitignore");
        QCOMPARE(rootsOf(project, {"../other/out/a", "../docs/out/a", "a"}), "other/out - - ");
    }

    void hostileRulesNeitherHangNorHide() {
        Project project;
        std::string stars;
        std::string folders;
        for (int count = 0; count < 40; ++count) {
            stars += "*a";
            folders += "**/a/";
        }
        project.stage(".gitignore", stars + "*b*\n" + folders + "b/*\n");
        project.stage("large/.gitignore", "*\n" + std::string(300000, '#'));
        std::string deep;
        for (int count = 0; count < 100; ++count)
            deep += "a/";
        QCOMPARE(rootsOf(project, {std::string(200, 'a'), deep + "a", "large/a"}), "- - - ");
    }
};

GATEHOUSE_TEST(IgnoresTest)

} // namespace gatehouse::stage

#include "ignores_test.moc"

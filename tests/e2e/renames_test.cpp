#include "tests/support/scenes.h"
#include "tests/support/suite.h"

#include <QStandardPaths>

namespace gatehouse::test {

/// Renames of folders that the real workspace has, which an overlay alone refuses.
class RenamesTest : public QObject {
    Q_OBJECT

    static constexpr std::string_view kTree = R"(
        mkdir -p old/deep/er old/empty old/locked/inner other/full
        echo one > old/a; echo two > 'old/deep/er/b c'; echo three > old/locked/inner/c; echo four > other/full/d
        touch old/$'new\nline' old/$'\xff'; ln -s nowhere old/link; mkfifo old/pipe
        chmod 755 old/a; chmod 400 old/locked/inner/c; chmod 555 old/locked/inner; chmod 500 old/locked; chmod 750 old
        find . -depth -exec touch -h -d '2001-02-03 04:05:06.7' {} +
    )";

    /// A shell function that prints all that a rename must keep.
    static constexpr std::string_view kDescribe = R"(
        describe() { (cd "$1" && find . -printf '%p %y %m %T@ %l\n' | LC_ALL=C sort | cat -v && find . -type f -readable -exec cat {} + | sort); }
    )";

    struct Bed : Testbed {
        Bed() { outside(kTree); }

        std::string outside(std::string_view script) const {
            const CommandResult result =
                RunningCommand({.arguments = {"/bin/bash", "-ec", fmt::format("{}{}", kDescribe, script)},
                                .environment = environment,
                                .folder = workspace()})
                    .finish();
            if (result.status != 0) must<void>(fail("{} failed: {}", script, result.err));
            return result.out;
        }

        /// What in the upper layer passes these tests of find(1).
        std::string staged(std::string_view tests) const {
            return outside(
                fmt::format("find '{}/stages' -name work -prune -o -path '*/upper/*' {} -printf '%f '",
                            home().state, tests));
        }
    };

    static std::string inside(McpClient& agent, std::string_view script) {
        const ToolResult result = agent.run(fmt::format("{}{}", kDescribe, script));
        return result.out() + result.err();
    }

    /// A command that makes one rename(2), and prints the name of its error. mv would fall back on copying.
    static std::string renaming(std::string_view from, std::string_view to) {
        return fmt::format("python3 -c 'import errno, os, sys\ntry: os.rename(*sys.argv[1:])\nexcept OSError "
                           "as e: print(errno.errorcode[e.errno])' {} {}\n",
                           from, to);
    }

private slots:
    void initTestCase() {
        if (QStandardPaths::findExecutable("python3").isEmpty()) QSKIP("python3 is not installed");
    }

    void keepsEverything_data();
    void keepsEverything() {
        QFETCH(QString, program);
        QFETCH(QString, script);
        if (QStandardPaths::findExecutable(program).isEmpty())
            QSKIP(qPrintable(program + " is not installed"));
        const Bed bed;
        const std::string real = bed.outside("describe .");
        McpClient agent(bed);
        QCOMPARE(inside(agent, script.toStdString()), "");
        QCOMPARE(inside(agent, "describe new; find . -name old -o -name '.gatehouse*'"),
                 bed.outside("describe old"));
        QCOMPARE(bed.outside("describe ."), real);
    }

    void carriesStagedWorkAndOpenFiles() {
        const Bed bed;
        McpClient agent(bed);
        QCOMPARE(
            inside(agent,
                   "rm old/a; mkdir old/made; chmod 0 old/deep; exec 3> old/made/log; echo before >&3\n" +
                       renaming("old", "new") +
                       "echo after >&3; cat new/made/log; stat -c %a new/deep; chmod 700 new/deep; cat "
                       "new/deep/er/*; test -e new/a && echo back"),
            "before\nafter\n0\ntwo\n");
    }

    void aStagedFolderIsRenamedAsItIs() {
        const Bed bed;
        McpClient agent(bed);
        QCOMPARE(
            inside(agent, "mkdir made; touch made/a; cd made\n" + renaming("../made", "../moved") + "ls"),
            "a\n");
    }

    void aRenameThatMustFailCopiesNothing_data() {
        QTest::addColumn<QString>("from");
        QTest::addColumn<QString>("to");
        QTest::addColumn<QString>("error");
        QTest::newRow("onto a full folder") << "old" << "other" << "ENOTEMPTY";
        QTest::newRow("onto a file") << "old" << "other/full/d" << "ENOTDIR";
        QTest::newRow("into itself") << "old" << "old/deep/x" << "EINVAL";
        QTest::newRow("to nowhere") << "old" << "missing/x" << "ENOENT";
        QTest::newRow("to another mount") << "old" << "/tmp/x" << "EXDEV";
        QTest::newRow("out of a read-only folder") << "old/locked/inner" << "old/locked/x" << "EACCES";
    }
    void aRenameThatMustFailCopiesNothing() {
        QFETCH(QString, from);
        QFETCH(QString, to);
        QFETCH(QString, error);
        const Bed bed;
        McpClient agent(bed);
        const std::string before = inside(agent, "describe .");
        QCOMPARE(inside(agent, renaming(from.toStdString(), to.toStdString())), error.toStdString() + "\n");
        QCOMPARE(inside(agent, "describe ."), before);
        QCOMPARE(bed.staged(""), "");
    }

    void aFailureHalfwayLeavesTheTreeAsItWas() {
        const Bed bed;
        McpClient agent(bed);
        const std::string before = inside(agent, "describe .");
        // The lock stops it at that folder, when those inside have been made anew.
        QCOMPARE(inside(agent, "flock old/deep " + renaming("old", "new")), "EXDEV\n");
        QCOMPARE(inside(agent, "describe ."), before);
        QCOMPARE(inside(agent, renaming("old", "new") + "describe new"), bed.outside("describe old"));
    }

    void whatIsHiddenStaysBehind() {
        const Bed bed;
        bed.outside("rm old/pipe");
        bed.write("home/project/old/deep/key", "secret");
        bed.writePolicy("version = 1\n" + rule("fs.read", "old/deep/key", "deny"));
        McpClient agent(bed);
        QCOMPARE(inside(agent, renaming("old", "new") + "ls new/deep; mkdir -p old/deep; ls old/deep"),
                 "er\n");
        QCOMPARE(bed.staged("-type f -regex '.*/\\(key\\|a\\)'"), "a ");
        QCOMPARE(bed.gatehouse({"changes", "apply"}).status, 0);
        QCOMPARE(bed.outside("cat old/deep/key new/a; ls old new/deep"),
                 "secretone\nnew/deep:\ner\n\nold:\ndeep\n");
    }

    void anApplyBringsTheRename() {
        const Bed bed;
        bed.outside("rm old/pipe");
        const std::string listing = "find . -printf '%p %y %m %l\\n' | LC_ALL=C sort; cat a deep/er/b*";
        const std::string before = bed.outside("cd old; " + listing);
        McpClient agent(bed);
        QCOMPARE(inside(agent, renaming("old", "new")), "");
        QCOMPARE(bed.gatehouse({"changes", "apply"}).err, "");
        QCOMPARE(bed.outside("ls -A; cd new; " + listing), "new\nother\n" + before);
    }

    void aFolderWithACoveredFileStaysPut_data() {
        QTest::addColumn<QString>("capability");
        QTest::addColumn<QString>("decision");
        QTest::newRow("read-only") << "fs.write" << "deny";
        QTest::newRow("not yet granted") << "fs.read" << "ask";
    }
    void aFolderWithACoveredFileStaysPut() {
        QFETCH(QString, capability);
        QFETCH(QString, decision);
        const Bed bed;
        bed.write("home/project/old/deep/key", "secret");
        bed.writePolicy("version = 1\n" +
                        rule(capability.toStdString(), "old/deep/key", decision.toStdString()));
        McpClient agent(bed);
        const std::string before = inside(agent, "describe .");
        QCOMPARE(inside(agent, renaming("old", "new")), "EXDEV\n");
        QCOMPARE(inside(agent, "describe ."), before);
        QCOMPARE(bed.staged("-type f"), "");
    }

    void theSupervisorLendsNoneOfItsOwnPaths() {
        const Bed bed;
        McpClient agent(bed);
        // The caller may not look into /proc/1, and the supervisor may.
        QCOMPARE(inside(agent, renaming("/proc/1/root$PWD/old", "new")), "EACCES\n");
        QCOMPARE(bed.staged(""), "");
    }
};

void RenamesTest::keepsEverything_data() {
    QTest::addColumn<QString>("program");
    QTest::addColumn<QString>("script");
    const auto python = [](const char* name, const QString& code) {
        QTest::newRow(name) << "python3" << "python3 -c 'import ctypes, os, threading; " + code + "'";
    };
    python("Python", R"(os.rename("old", "new"))");
    python("absolute, with slashes", R"(os.rename(os.getcwd() + "/old//", "./new/"))");
    python("from inside", R"(os.chdir("old/deep"); os.rename("../../old", "../../new"))");
    python(
        "by descriptors",
        R"(top = os.open(".", os.O_PATH); other = os.open("other", 0); os.chdir("/"); os.rename("../old", "new", src_dir_fd=other, dst_dir_fd=top))");
    python("through a link", R"(os.symlink(os.getcwd(), "/tmp/way"); os.rename("/tmp/way/old", "new"))");
    python("from a thread", R"(threading.Thread(target=os.rename, args=("old", "new")).start())");
    python("onto an empty folder", R"(os.mkdir("new"); os.rename("old", "new"))");
    python("again and again",
           R"(os.rename("old", "other/x"); os.rename("other", "y"); os.rename("y/x", "new"))");
    python(
        "in exchange",
        R"(ctypes.CDLL(None).renameat2(-100, b"other", -100, b"old", 2); os.rename("other", "new"); os.rename("old", "y"))");
    QTest::newRow("Node") << "node" << R"(node -e 'fs.promises.rename("old", "new")')";
    QTest::newRow("git") << "git" << "git init -q && git add old/a && git mv old new";
}

GATEHOUSE_TEST(RenamesTest)

} // namespace gatehouse::test

#include "renames_test.moc"

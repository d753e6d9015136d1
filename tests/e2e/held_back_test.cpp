#include "tests/support/reviews.h"
#include "tests/support/suite.h"

namespace gatehouse::test {

/// What an apply leaves behind, and what each `writes` mode lets through.
class HeldBack : public QObject {
    Q_OBJECT

    static constexpr const char* kRiskyEdits =
        "mkdir -p .git/hooks; echo true | tee .envrc .git/hooks/pre-commit; git config alias.st status; echo "
        "1 > plain";

    static std::string writes(std::string_view mode) {
        return fmt::format("version = 1\n[defaults]\nwrites = '{}'\n", mode);
    }

    static void verifyNoRiskyEditLanded(const Testbed& bed) {
        QVERIFY(bed.has("home/project/plain"));
        QVERIFY(!bed.has("home/project/.envrc"));
        QVERIFY(!bed.has("home/project/.git/hooks/pre-commit"));
        VERIFY_LACKS(bed.read("home/project/.git/config"), "alias");
        QCOMPARE(stagedInShort(bed),
                 "added .envrc (risky), modified .git/config (risky), added .git/hooks/pre-commit (risky)");
    }

private slots:
    void aRiskyChangeIsAppliedOnlyByItsOwnName() {
        const Testbed bed;
        asPerson(bed, "git init -q");
        McpClient client(bed);
        asAgent(client, kRiskyEdits);
        VERIFY_CONTAINS(changes(bed, {"apply"}), "3 changes are staged");
        bed.gatehouse({"changes", "apply", ".", ".git", ".git/hooks"});
        verifyNoRiskyEditLanded(bed);
        changes(bed, {"apply", ".envrc", ".git/hooks/pre-commit"});
        QCOMPARE(asPerson(bed, "cat .envrc .git/hooks/pre-commit"), "true\ntrue\n");
    }

    void aRenameOntoARiskyNameIsRisky() {
        const Testbed bed;
        asPerson(bed, "echo true > notes");
        McpClient client(bed);
        asAgent(client, "mv notes .envrc");
        changes(bed, {"apply"});
        bed.gatehouse({"changes", "apply", "notes"});
        QVERIFY(!bed.has("home/project/.envrc"));
    }

    void ignoredFilesStayUnlessNamed() {
        const Testbed bed;
        asPerson(bed, "git init -q; printf 'dist/\\n*.o\\n' > .gitignore; mkdir src");
        McpClient client(bed);
        QCOMPARE(integerAt(client.run("mkdir dist; touch dist/app src/main.{c,o}").facts, "staged"), 1);
        changes(bed, {"apply", "src"});
        QCOMPARE(stagedInShort(bed), "added dist/app (ignored), added src/main.o (ignored)");
        changes(bed, {"apply", "dist", "src/main.o"});
        QCOMPARE(asPerson(bed, "echo */*"), "dist/app src/main.c src/main.o\n");
    }

    void removingAFolderSparesAHiddenFileInIt_data() {
        QTest::addColumn<std::string>("command");
        QTest::newRow("removed") << std::string("rm -r config");
        QTest::newRow("replaced") << std::string("rm -r config; mkdir config; touch config/new");
        QTest::newRow("renamed") << std::string("mv config settings");
    }
    void removingAFolderSparesAHiddenFileInIt() {
        QFETCH(std::string, command);
        const Testbed bed;
        asPerson(bed, "mkdir config; echo private > config/hidden.env; echo public > config/shown");
        bed.writePolicy("version = 1\n" + rule("fs.read", "**/*.env", "deny"));
        McpClient client(bed);
        asAgent(client, command);
        VERIFY_LACKS(stagedInShort(bed), "hidden.env");
        changes(bed, {"apply"});
        QCOMPARE(asPerson(bed, "grep -r private"), "config/hidden.env:private\n");
        QVERIFY(!bed.has("home/project/config/shown"));
        QCOMPARE(asAgent(client, "find . -name '*.env'"), "");
    }

    void aFileCannotTakeThePlaceOfAFolderWithAHiddenOne() {
        const Testbed bed;
        asPerson(bed, "mkdir config; echo private > config/hidden.env");
        bed.writePolicy("version = 1\n" + rule("fs.read", "**/*.env", "deny"));
        McpClient client(bed);
        asAgent(client, "rm -r config; echo file > config");
        QVERIFY(bed.gatehouse({"changes", "apply"}).status <= 1);
        QCOMPARE(bed.read("home/project/config/hidden.env"), "private\n");
    }

    void aDeniedPathIsNeverApplied() {
        const Testbed bed;
        bed.writePolicy("version = 1\n" + rule("fs.write", "**/*.pem", "deny"));
        asPerson(bed, "echo old > later.lock");
        McpClient client(bed);
        asAgent(client, "echo new | tee new.pem later.lock plain");
        bed.writePolicy("version = 1\n" + rule("fs.write", "**/*.pem", "deny") +
                        rule("fs.write", "**/*.lock", "deny"));
        QCOMPARE(stagedInShort(bed), "modified later.lock (denied), added new.pem (denied), added plain");
        changes(bed, {"apply"});
        QCOMPARE(bed.gatehouse({"changes", "apply", "new.pem", "later.lock"}).status, 1);
        QCOMPARE(asPerson(bed, "ls; cat later.lock"), "later.lock\nplain\nold\n");
    }

    void setIdBitsAndSpecialFilesStayBehind() {
        const Testbed bed;
        McpClient client(bed);
        asAgent(client, "echo x > program; chmod 6755 program; mkdir folder; chmod 3755 folder; mkfifo pipe");
        changes(bed, {"apply"});
        bed.gatehouse({"changes", "apply", "pipe"});
        QCOMPARE(pictureOf(bed.workspace()), "folder 40755 \nprogram 100755 x\\n\n");
    }

    void nothingIsWrittenThroughARealLink_data() {
        QTest::addColumn<std::string>("swap");
        QTest::newRow("for a folder") << std::string("rm -r folder; ln -s ../elsewhere folder");
        QTest::newRow("for a file") << std::string("ln -sf ../../elsewhere/file folder/file");
        QTest::newRow("for a new file") << std::string("ln -s ../../elsewhere/new folder/new");
    }
    void nothingIsWrittenThroughARealLink() {
        QFETCH(std::string, swap);
        const Testbed bed;
        asPerson(bed, "mkdir folder ../elsewhere; echo old | tee folder/file ../elsewhere/file");
        McpClient client(bed);
        asAgent(client, "echo new | tee folder/{file,new}");
        asPerson(bed, swap);
        const std::string before = pictureOf(bed.userHome());
        QCOMPARE(bed.gatehouse({"changes", "apply"}).status, 1);
        QCOMPARE(pictureOf(bed.userHome()), before);
    }

    void aLinkThatTheAgentReplacesIsNotFollowed() {
        const Testbed bed;
        asPerson(bed, "mkdir ../elsewhere; echo old > ../elsewhere/file; ln -s ../elsewhere link");
        McpClient client(bed);
        asAgent(client, "rm link; mkdir link; echo new > link/file");
        changes(bed, {"apply"});
        QCOMPARE(asPerson(bed, "cat link/file ../elsewhere/file"), "new\nold\n");
    }

    void autoAppliesEachCallAndHoldsBackWhatIsRisky() {
        const Testbed bed;
        asPerson(bed, "git init -q");
        bed.writePolicy(writes("auto"));
        McpClient client(bed);
        QCOMPARE(integerAt(client.run(kRiskyEdits).facts, "applied"), 1);
        verifyNoRiskyEditLanded(bed);
        QCOMPARE(textAt(bed.eventsOfType("changes.applied").at(0), "by"), "auto");

        asPerson(bed, "echo 2 >> plain");
        VERIFY_CONTAINS(bed.gatehouse({"run", "--", "sed", "-i", "$a3", "plain"}).err,
                        "gatehouse changes undo");
        QCOMPARE(bed.read("home/project/plain"), "1\n2\n3\n");
        changes(bed, {"undo"});
        QCOMPARE(asAgent(client, "cat plain"), "1\n2\n");
        QCOMPARE(bed.read("home/project/plain"), "1\n2\n");
    }

    void autoAppliesWhatABackgroundCommandWrites() {
        const Testbed bed;
        bed.writePolicy(writes("auto"));
        McpClient client(bed);
        startReady(client, "mkfifo /tmp/go; echo ready; cat /tmp/go; sleep 0.2; touch late; sleep 600");
        asAgent(client, ": > /tmp/go");
        QVERIFY(eventually([&] { return bed.has("home/project/late"); }));
    }

    void directWritesAtOnceUnlessARuleHidesSomething() {
        const Testbed bed;
        bed.writePolicy(writes("direct"));
        McpClient client(bed);
        asAgent(client, "echo 1 > file.env");
        QCOMPARE(bed.read("home/project/file.env"), "1\n");
        QCOMPARE(stagedInShort(bed), "");
        QCOMPARE(bed.gatehouse({"changes", "undo"}).status, 1);

        bed.writePolicy(writes("direct") + rule("fs.read", "**/*.env", "deny"));
        const ToolResult refused = client.run("cat file.env");
        QVERIFY(refused.isError);
        VERIFY_CONTAINS(refused.text, "direct");
    }

    void noneWritesNothing() {
        const Testbed bed;
        bed.writePolicy(writes("none"));
        McpClient client(bed);
        QVERIFY(client.run("touch file").exitCode() > 0);
        QVERIFY(client.call("write_file", {{"path", "file"}, {"content", ""}}).refused());
        QCOMPARE(stagedInShort(bed), "");
        QCOMPARE(pictureOf(bed.workspace()), "");
    }
};

GATEHOUSE_TEST(HeldBack)

} // namespace gatehouse::test

#include "held_back_test.moc"

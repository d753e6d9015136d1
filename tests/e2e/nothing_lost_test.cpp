#include "tests/support/reviews.h"
#include "tests/support/suite.h"

namespace gatehouse::test {

/// Whatever the timing, neither side's work is lost without a conflict.
class NothingIsLost : public QObject {
    Q_OBJECT

    /// Runs `before`, lets the person act, and runs `after`, all in one call and with no other call between.
    static void interleave(const Testbed& bed, const std::string& before, const std::string& person,
                           const std::string& after) {
        // A file that is changed in place shows at once, so it can carry the signal.
        asPerson(bed, ": > go");
        RunningCommand call =
            bed.start({"run", "--", "bash", "-c",
                       before + "; echo ready; until test -s go; do sleep 0.002; done; " + after});
        if (!eventually([&] { return call.out().contains("ready"); })) must<void>(fail("{}", call.err()));
        asPerson(bed, "sleep 0.02; " + person + "; echo >> go");
        call.finish();
    }

    /// Either the agent saw the person's text, or the apply is refused.
    static bool personsTextSurvivesApply(const Testbed& bed, const std::string& name) {
        bed.gatehouse({"changes", "apply"});
        return bed.has("home/project/" + name) && bed.read("home/project/" + name).contains("person");
    }

private slots:
    void anEditThatTheAgentCouldNotSeeYet() {
        const Testbed bed;
        asPerson(bed, "echo old > file");
        interleave(bed, "cat file; ls new", "echo person > saved; mv saved file; echo person > new",
                   "echo agent >> file; test -e new || echo agent > new");
        QVERIFY(personsTextSurvivesApply(bed, "file"));
        QVERIFY(personsTextSurvivesApply(bed, "new"));
    }

    void anEditJustAfterTheAgentsDeletion() {
        const Testbed bed;
        asPerson(bed, "echo a > a; echo b > b");
        interleave(bed, "rm a", "echo person >> a", "sleep 0.02; rm b");
        QVERIFY(personsTextSurvivesApply(bed, "a"));
    }

    void aSaveOfAFileThatAProcessHoldsOpen() {
        const Testbed bed;
        asPerson(bed, "echo old > file");
        McpClient client(bed);
        asAgent(client, "true");
        startReady(client, "exec 3< file; echo ready; sleep 600");
        asPerson(bed, "echo person > saved; mv saved file");
        QCOMPARE(asAgent(client, "echo agent >> file; cat file"), "person\nagent\n");
        changes(bed, {"apply"});
        QCOMPARE(bed.read("home/project/file"), "person\nagent\n");
    }

    void aNewFileInAFolderThatARunningCommandDeleted() {
        const Testbed bed;
        asPerson(bed, "mkdir -p d/e; echo > d/e/old");
        McpClient client(bed);
        startReady(client, "rm -r d; echo ready; sleep 600");
        asAgent(client, "true");
        asPerson(bed, "echo person > d/e/new");
        QCOMPARE(asAgent(client, "cat d/e/*"), "person\n");
        QCOMPARE(stagedInShort(bed), "deleted d/e/old");
    }

    void thePersonsFileUnderTheNameOfAStagedPipe() {
        const Testbed bed;
        McpClient client(bed);
        asAgent(client, "mkfifo name");
        asPerson(bed, "echo person > name");
        QCOMPARE(asAgent(client, "test -f name && cat name"), "person\n");
    }

    void thePersonsModeOfAFolder() {
        const Testbed bed;
        asPerson(bed, "mkdir -m 755 d");
        McpClient client(bed);
        asAgent(client, "chmod 777 d");
        asPerson(bed, "chmod 700 d");
        QVERIFY(!stagedChange(bed, "d").conflict.empty());
    }

    void whatThePersonPutInAFolderSinceTheApplyThatIsUndone() {
        const Testbed bed;
        asPerson(bed, "mkdir d; echo old > d/old");
        McpClient client(bed);
        asAgent(client, "rm -r d");
        changes(bed, {"apply"});
        asPerson(bed, "mkdir d; echo person > d/mine");
        changes(bed, {"undo"});
        QCOMPARE(stagedInShort(bed), "deleted d/old");
    }

    void ignoredFilesInAFolderThatTheAgentMoves() {
        const Testbed bed;
        asPerson(bed, "git init -q; mkdir -p src/data; echo data/ > src/.gitignore; echo person > "
                      "src/data/db; echo out/ > .gitignore; echo notes > notes");
        McpClient client(bed);
        asAgent(client, "mv src lib; mkdir out; mv notes out/");
        client.close();
        QCOMPARE(bed.gatehouse({"stages", "prune"}).status, 0);
        changes(bed, {"apply"});
        QCOMPARE(bed.read("home/project/src/data/db"), "person\n");
        QCOMPARE(bed.read("home/project/out/notes"), "notes\n");
    }

    void aNestedRepositoryThatTheAgentMoves() {
        const Testbed bed;
        asPerson(bed, "git init -q lib; echo person > lib/file");
        McpClient client(bed);
        asAgent(client, "mv lib moved");
        QVERIFY(personsTextSurvivesApply(bed, "lib/file"));
    }

    void workThatOnlyTheAgentsRulesIgnore() {
        const Testbed bed;
        asPerson(bed, "git init -q; mkdir notes");
        McpClient client(bed);
        asAgent(client, "echo work > notes/plan; echo notes/ > .gitignore");
        asPerson(bed, "echo > notes/mine");
        QCOMPARE(asAgent(client, "cat notes/plan"), "work\n");
    }

    void aLargeFileThatIsStillBeingWritten() {
        const Testbed bed;
        McpClient client(bed);
        const std::string writer =
            startReady(client, "exec 3> large; head -c 20000000 /dev/zero >&3; echo ready; sleep 600");
        asAgent(client, "true");
        client.call("stop_process", {{"call", writer}});
        QCOMPARE(stagedChange(bed, "large").size, 20'000'000);
    }

    void savesInQuickSuccessionAreNeverTheAgentsChange() {
        const Testbed bed;
        McpClient client(bed);
        startReady(client, "echo > file; echo ready; sleep 600");
        changes(bed, {"apply"});
        RunningCommand saves({{"/bin/bash", "-c", "for ((n = 0; n < 60000; ++n)); do echo $n >> file; done"},
                              {},
                              {},
                              bed.workspace()});
        while (!waitReadable(saves.process().handle().get(), {}))
            asAgent(client, "true");
        QCOMPARE(asAgent(client, "tail -1 file"), "59999\n");
        QCOMPARE(stagedInShort(bed), "");
    }
};

GATEHOUSE_TEST(NothingIsLost)

} // namespace gatehouse::test

#include "nothing_lost_test.moc"

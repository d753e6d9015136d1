#include "tests/support/reviews.h"
#include "tests/support/suite.h"

namespace gatehouse::test {

/// A stage under running processes, and beside a person who goes on working.
class LiveStage : public QObject {
    Q_OBJECT

    /// A shell that stays, with its folder and its open files, and runs what it is told through /tmp.
    static std::string startShell(McpClient& client, std::string_view setUp) {
        return startReady(client, fmt::format("{}; mkfifo /tmp/in /tmp/out; echo ready; while :; do eval "
                                              "\"$(cat /tmp/in)\" > /tmp/out 2>&1; done",
                                              setUp));
    }

    static std::string inShell(McpClient& client, std::string_view command) {
        return client.run("cat > /tmp/in; cat /tmp/out", {{"stdin", command}}).out();
    }

    static void addIdleAndBusy() {
        QTest::addColumn<bool>("busy");
        QTest::newRow("idle") << false;
        QTest::newRow("busy") << true;
    }

private slots:
    void aServerLosesNoWriteToApplies() {
        const Testbed bed;
        McpClient client(bed);
        const std::string server =
            startReady(client, "mkdir logs; exec 3>> logs/out; echo ready; until test -e /tmp/stop; do echo "
                               "$((++n)) >&3; sleep 0.002; done; echo $n > /tmp/count");
        for (int round = 0; round < 5; ++round) {
            asAgent(client, fmt::format("echo {} > source", round));
            changes(bed, {"apply"});
            QCOMPARE(bed.read("home/project/source"), fmt::format("{}\n", round));
        }
        asAgent(client, "touch /tmp/stop");
        QCOMPARE(awaitEnd(client, server).exitCode(), 0);
        changes(bed, {"apply"});
        QCOMPARE(bed.read("home/project/logs/out"), asAgent(client, "seq $(cat /tmp/count)"));
    }

    void aFileThatIsHeldOpenTakesWritesAfterADiscard() {
        const Testbed bed;
        asPerson(bed, "echo real > log");
        McpClient client(bed);
        startShell(client, "exec 3>> log");
        inShell(client, "echo unwanted >&3");
        changes(bed, {"discard"});
        QCOMPARE(inShell(client, "echo wanted >&3; cat log"), "real\nwanted\n");
        changes(bed, {"apply"});
        QCOMPARE(bed.read("home/project/log"), "real\nwanted\n");
    }

    void aShellInASubfolderGoesOnWorking_data() {
        QTest::addColumn<std::string>("verb");
        QTest::addColumn<std::string>("folder");
        QTest::addColumn<std::string>("seen");
        const auto row = [](const char* name, const std::string& verb, const std::string& folder,
                            const std::string& seen) { QTest::newRow(name) << verb << folder << seen; };
        row("apply, in a real folder", "apply", "src", "file\nold\n");
        row("apply, in a new folder", "apply", "src/new", "file\n");
        row("discard, in a real folder", "discard", "src", "old\n");
        row("discard, in a new folder", "discard", "src/new", "");
    }
    void aShellInASubfolderGoesOnWorking() {
        QFETCH(std::string, verb);
        QFETCH(std::string, folder);
        QFETCH(std::string, seen);
        const Testbed bed;
        asPerson(bed, "mkdir src; touch src/old");
        McpClient client(bed);
        startShell(client, fmt::format("mkdir -p {0}; cd {0}; echo 1 > file", folder));
        changes(bed, {verb});
        QCOMPARE(inShell(client, "ls"), seen);
        QCOMPARE(inShell(client, "echo 2 > later; cat later"), "2\n");
        QCOMPARE(stagedInShort(bed), fmt::format("added {}/later", folder));
        changes(bed, {"apply"});
        QCOMPARE(bed.read("home/project/" + folder + "/later"), "2\n");
    }

    void editsOutsideShowAfterAnApply_data() { addIdleAndBusy(); }
    void editsOutsideShowAfterAnApply() {
        QFETCH(bool, busy);
        const Testbed bed;
        asPerson(bed, "echo old | tee edited restored; mkdir replaced; touch replaced/old");
        McpClient client(bed);
        if (busy) startShell(client, "true");
        asAgent(client, "echo agent | tee edited removed; rm -r restored replaced; mkdir replaced made; "
                        "touch {replaced,made}/agent");
        changes(bed, {"apply"});
        asPerson(bed, "echo person | tee saved restored {replaced,made}/person; mv saved edited; rm removed");
        const std::string look = "find . | sort; cat edited restored */person";
        QCOMPARE(asAgent(client, look), asPerson(bed, look));
        QCOMPARE(stagedInShort(bed), "");
        asAgent(client, "echo again >> edited");
        QCOMPARE(stagedInShort(bed), "modified edited");
        changes(bed, {"apply"});
        QCOMPARE(bed.read("home/project/edited"), "person\nagain\n");
    }

    void aFileThatWasOnlyTouchedDoesNotHideEditsOutside_data() { addIdleAndBusy(); }
    void aFileThatWasOnlyTouchedDoesNotHideEditsOutside() {
        QFETCH(bool, busy);
        const Testbed bed;
        asPerson(bed, "echo old > file");
        McpClient client(bed);
        if (busy) startShell(client, "true");
        asAgent(client, "touch file");
        asPerson(bed, "echo person > file");
        QCOMPARE(asAgent(client, "cat file"), "person\n");
        QCOMPARE(stagedInShort(bed), "");
    }

    void aSaveThatCouldNotBeShownIsNotOverwritten_data() {
        QTest::addColumn<bool>("afterDiscard");
        QTest::newRow("untouched before") << false;
        QTest::newRow("after a discard") << true;
    }
    void aSaveThatCouldNotBeShownIsNotOverwritten() {

        QFETCH(bool, afterDiscard);
        const Testbed bed;
        asPerson(bed, "echo old > .env");
        bed.writePolicy("version = 1\n" + rule("fs.read", "**/.env", "ask"));
        McpClient client(bed);
        const std::string shell = startShell(client, "true");
        const json::object asking{
            {"capability", "fs.write"}, {"target", ".env"}, {"reason", "to add a line"}};
        callAnswered(bed, client, "request_access", asking, {"allow", "--for", "session"});
        if (afterDiscard) {
            asAgent(client, "echo unwanted >> .env");
            changes(bed, {"discard"});
        }
        asPerson(bed, "echo person > new; mv new .env");
        asAgent(client, "echo agent >> .env");
        QCOMPARE(bed.gatehouse({"changes", "apply"}).status, 1);
        QCOMPARE(bed.read("home/project/.env"), "person\n");
        VERIFY_LACKS(inShell(client, "cat .env"), "person");

        client.call("stop_process", {{"call", shell}});
        changes(bed, {"discard"});
        asAgent(client, "echo agent >> .env");
        changes(bed, {"apply"});
        QCOMPARE(bed.read("home/project/.env"), "person\nagent\n");
    }

    void aStagedInstallYieldsToThePersonsOwn_data() { addIdleAndBusy(); }
    void aStagedInstallYieldsToThePersonsOwn() {
        QFETCH(bool, busy);
        const Testbed bed;
        asPerson(bed, "git init -q; echo node_modules/ > .gitignore");
        McpClient client(bed);
        const std::string shell = busy ? startShell(client, "true") : "";
        asAgent(client, "mkdir -p node_modules/{a,b}; echo agent | tee node_modules/{a,b}/index.js source");
        changes(bed, {"apply"});
        QVERIFY(!bed.has("home/project/node_modules"));
        QCOMPARE(asAgent(client, "cat node_modules/*/*"), "agent\nagent\n");
        asPerson(bed, "mkdir -p node_modules/a; echo person > node_modules/a/index.js");
        if (busy) {
            // It is not pulled away from under a server that may be running from it.
            QCOMPARE(asAgent(client, "cat node_modules/b/*"), "agent\n");
            client.call("stop_process", {{"call", shell}});
        }
        QCOMPARE(asAgent(client, "cat node_modules/*/*"), "person\n");
        QCOMPARE(stagedInShort(bed), "");
    }
};

GATEHOUSE_TEST(LiveStage)

} // namespace gatehouse::test

#include "live_stage_test.moc"

#include "sandbox/os/files.h"
#include "tests/support/scenes.h"
#include "tests/support/suite.h"

namespace gatehouse::test {

class PolicyInForce : public QObject {
    Q_OBJECT

private slots:
    void aSavedChangeAppliesFromTheNextCall() {
        const Testbed bed;
        McpClient client(bed);
        for (int round = 0; round < 3; ++round) {
            QCOMPARE(client.run("echo hi").out(), "hi\n");
            bed.writePolicy("version = 1\n" + rule("exec", "echo *", "deny", "id = 'quiet'"));
            QCOMPARE(textAt(client.run("echo hi").facts, "rule"), "quiet");
            bed.writePolicy("version = 1\n");
        }
    }

    void aBrokenPolicyLeavesTheLastValidOneInForce() {
        const Testbed bed;
        bed.writePolicy("version = 1\n" + rule("exec", "echo no", "deny"));
        McpClient client(bed);
        bed.writePolicy("version = 1\n[consnet]\n");
        QCOMPARE(client.run("echo yes").out(), "yes\n");
        QVERIFY(client.run("echo no").refused());
        VERIFY_CONTAINS(textAt(bed.gatehouseJson({"status"}).as_object(), "policy_error"), "policy.toml:2");
        VERIFY_CONTAINS(bed.gatehouse({"run", "--", "true"}).err, "last valid");
        QVERIFY(!flagAt(bed.eventsOfType("policy.loaded").back(), "ok"));
    }

    void withNoValidPolicyCallsAreRefusedUntilItIsMended() {
        const Testbed bed;
        bed.writePolicy("version = 1\n[consnet]\n");
        McpClient client(bed);
        const ToolResult result = client.run("true");
        QVERIFY(result.refused());
        VERIFY_CONTAINS(result.text, "policy.toml:2");
        bed.writePolicy("version = 1\n");
        QCOMPARE(client.run("true").exitCode(), 0);
    }

    void aDeniedFileIsHiddenFromCommandsEvenAfterASave() {
        const Testbed bed;
        bed.write("home/project/app/.env", "secret");
        bed.write("home/project/app/main.c", "");
        bed.writePolicy("version = 1\n" + rule("fs.read", "**/.env", "deny"));
        McpClient client(bed);
        const std::string watcher =
            startReady(client, "echo ready; until test -e /tmp/saved; do sleep 0.02; done; cat app/.env");
        QVERIFY(client.call("read_file", {{"path", "app/.env"}}).refused());
        must(replaceFile(bed.path("home/project/app/.env"), "secret"));
        QCOMPARE(client.run("ls -A app; touch /tmp/saved").out(), "main.c\n");
        VERIFY_LACKS(awaitEnd(client, watcher).text, "secret");
        QVERIFY(arrayAt(client.call("search_files", {{"pattern", "secret"}}).facts, "matches").empty());
    }

    void aFileThatWasStagedBeforeItWasDeniedIsHiddenToo() {
        const Testbed bed;
        bed.write("home/project/.env", "secret");
        McpClient client(bed);
        QCOMPARE(client.run("touch .env; cat .env").out(), "secret");
        bed.writePolicy("version = 1\n" + rule("fs.read", "**/.env", "deny"));
        QCOMPARE(client.run("cat .env; mv .env moved; cat moved").out(), "");
    }

    void aNewDenyEndsOnlyTheCommandsThatHoldItsPath() {
        const Testbed bed;
        bed.write("home/project/.env", "secret");
        McpClient holder(bed);
        McpClient bystander(bed, {.workspace = bed.folder("home/second")});
        const std::string holding = startReady(holder, "echo ready; sleep 600");
        const std::string standing = startReady(bystander, "echo ready; sleep 600");
        bed.writePolicy("version = 1\n" + rule("fs.read", "~/project/.env", "deny"));
        QVERIFY(eventually(
            [&] { return bed.events({"--call", holding, "--type", "call.finished"}).size() == 1; }));
        QVERIFY(flagAt(bystander.call("read_output", {{"call", standing}}).facts, "running"));
    }

    void aLiftedDenyShowsItsPathWhileAServerRuns() {
        const Testbed bed;
        bed.write("home/project/.env", "secret");
        bed.writePolicy("version = 1\n" + rule("fs.read", "**/.env", "deny"));
        McpClient client(bed);
        startReady(client, "echo ready; sleep 600");
        bed.writePolicy("version = 1\n");
        QCOMPARE(client.run("cat .env").out(), "secret");
    }

    void anAskInTheWorkspaceHidesItsFileUntilAnswered() {
        const Testbed bed;
        bed.write("home/project/.env", "secret");
        bed.writePolicy("version = 1\n" + rule("fs.read", "**/.env", "ask"));
        McpClient client(bed);
        const std::string watcher = startReady(
            client, "echo ready; until test -e /tmp/done; do sleep 0.01; cat .env; done; cat .env");
        QCOMPARE(
            textAt(callAnswered(bed, client, "read_file", {{"path", ".env"}}, {"allow"}).facts, "content"),
            "secret");
        QCOMPARE(client.run("cat .env; touch /tmp/done").out(), "");
        VERIFY_LACKS(awaitEnd(client, watcher).text, "secret");
    }

    void aDeniedFileThatAppearsLaterIsHidden() {
        const Testbed bed;
        bed.writePolicy("version = 1\n" + rule("fs.read", "**/.env", "deny") +
                        rule("fs.read", "~/project/conf/key", "deny"));
        McpClient client(bed);
        client.run("true");
        bed.write("home/project/conf/key", "secret");
        QCOMPARE(client.run("cat conf/key").out(), "");
        bed.write("home/project/.env", "secret");
        QVERIFY(arrayAt(client.call("search_files", {{"pattern", "secret"}}).facts, "matches").empty());
    }

    void aWriteDenyBindsCommands() {
        const Testbed bed;
        bed.write("home/project/vendor/lib.c", "kept");
        bed.writePolicy("version = 1\n" + rule("fs.write", "**/vendor/**", "deny"));
        McpClient client(bed);
        QCOMPARE(client.run("echo > vendor/lib.c; rm -r vendor; touch free; cat vendor/lib.c; ls").out(),
                 "keptfree\nvendor\n");
        QVERIFY(client.call("write_file", {{"path", "vendor/lib.c"}, {"content", ""}}).refused());
    }

    void aWriteDeniedFileFollowsTheEditorsSave() {
        const Testbed bed;
        const std::string path = bed.write("home/project/lock", "one");
        bed.writePolicy("version = 1\n" + rule("fs.write", "**/lock", "deny"));
        McpClient client(bed);
        McpClient idle(bed);
        QCOMPARE(idle.run("cat lock").out(), "one");
        must(replaceFile(path, "two"));
        QCOMPARE(client.run("cat lock").out(), "two");
        QCOMPARE(idle.run("echo > lock; cat lock").out(), "two");
    }

    void aRuleThatExpiresClosesItsFolder() {
        const Testbed bed;
        bed.write("home/docs/note", "");
        const std::string end = formatTime(currentTime() + std::chrono::seconds(2));
        bed.writePolicy("version = 1\n" + rule("fs.read", "~/docs/**", "allow", "expires = " + end));
        McpClient client(bed);
        client.run("while test -e ~/docs/note; do sleep 0.1; done");
        QVERIFY(formatTime(currentTime()) >= end);
        QCOMPARE(client.run("test -e ~/docs/note").exitCode(), 1);
    }

    void anAgentsOwnTableNarrowsIt() {
        const Testbed bed;
        bed.write("home/project/file", "text");
        bed.writePolicy(
            "version = 1\n[agents.reviewer]\nwrites = 'none'\ntools = ['run_command', 'write_file']\n");
        McpClient client(bed, {.agent = "reviewer"});
        QCOMPARE(arrayAt(objectAt(client.request("tools/list"), "result"), "tools").size(), 2U);
        QVERIFY(client.call("read_file", {{"path", "file"}}).refused());
        QVERIFY(client.call("write_file", {{"path", "file"}, {"content", ""}}).refused());
        const ToolResult result = client.run("cat file; echo > file");
        QCOMPARE(result.out(), "text");
        VERIFY_CONTAINS(result.err(), "Read-only");
    }

    void homeIsSharedAsThePolicySays() {
        const Testbed bed;
        bed.writePolicy("version = 1\n[agents.session]\nhome = 'session'\n[agents.agent]\nhome = 'agent'\n");
        const auto keeps = [&](const std::string& agent, const std::string& nextWorkspace) {
            McpClient(bed, {.agent = agent}).run("touch ~/mark");
            return McpClient(bed, {.agent = agent, .workspace = nextWorkspace})
                       .run("test -e ~/mark")
                       .exitCode() == 0;
        };
        const std::string second = bed.folder("home/second");
        QVERIFY(!keeps("session", bed.workspace()));
        QVERIFY(keeps("default", bed.workspace()));
        QVERIFY(!keeps("default", second));
        QVERIFY(keeps("agent", second));
    }
};

GATEHOUSE_TEST(PolicyInForce)

} // namespace gatehouse::test

#include "policy_test.moc"

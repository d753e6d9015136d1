#include "tests/support/scenes.h"
#include "tests/support/suite.h"

#include <sys/stat.h>

#include <csignal>

namespace gatehouse::test {

class RunOutside : public QObject {
    Q_OBJECT

    static void turnOn(const Testbed& bed, std::string_view more = {}) {
        bed.writePolicy(fmt::format("version = 1\n[defaults]\noutside = true\n{}", more));
    }

    static json::object asking(std::string_view command, json::object more = {}) {
        more["command"] = command;
        more["reason"] = "It needs the real machine.";
        return more;
    }

    static ToolResult allowed(const Testbed& bed, McpClient& client, std::string_view command,
                              json::object more = {}) {
        return callAnswered(bed, client, "run_outside", asking(command, std::move(more)), {"allow"});
    }

    /// A command that leaves a grandchild in a session of its own, which `marker` finds.
    static std::string leavingOrphan(const std::string& marker, std::string_view then) {
        return fmt::format("(setsid sh -c 'touch started; sleep 600; :' '{}' &); "
                           "until test -e started; do sleep 0.01; done; {}",
                           marker, then);
    }

private slots:
    void isOffByDefault() {
        const Testbed bed;
        McpClient client(bed);
        VERIFY_LACKS(json::serialize(client.request("tools/list")), "\"run_outside\"");
        QVERIFY(client.call("run_outside", asking("touch made")).refused());
        QVERIFY(!bed.has("home/project/made"));
        turnOn(bed);
        VERIFY_CONTAINS(json::serialize(client.request("tools/list")), "\"run_outside\"");
    }

    void runsInTheRealWorkspaceWithTheCallersEnvironment() {
        const Testbed bed;
        turnOn(bed);
        McpClient client(bed, {.variables = {{"ONLY_OUTSIDE", "süß"}}});
        const ToolResult result = allowed(
            bed, client, "echo $ONLY_OUTSIDE >made; ls /proc/$$/fd; echo $GATEHOUSE_SANDBOX. >&2; exit 4");
        QCOMPARE(result.out(), "0\n1\n2\n");
        QCOMPARE(result.err(), ".\n");
        QCOMPARE(result.exitCode(), 4);
        QVERIFY(!result.isError);
        QCOMPARE(bed.read("home/project/made"), "süß\n");
        QCOMPARE(client.run("cat made").out(), "süß\n");

        for (const char* type : {"call.started", "call.finished"}) {
            const auto events = bed.eventsOfType(type);
            QVERIFY(events.at(0).at("sandboxed") == false);
            QVERIFY(!events.at(1).contains("sandboxed"));
        }
        QCOMPARE(textAt(bed.eventsOfType("call.started").at(0), "capability"), "host.exec");
    }

    void aWrappedClientsKeyIsNotInItsEnvironment() {
        const Testbed bed;
        turnOn(bed);
        const std::string claude = bed.write("home/project/claude", "#!/bin/sh\nexec gatehouse mcp\n");
        ::chmod(claude.c_str(), 0755);
        McpClient client(bed, {.variables = {{"ANTHROPIC_API_KEY", "sk-real-0123456789"}, {"OTHER", "kept"}},
                               .wrapper = {"run", "--", claude}});
        QCOMPARE(allowed(bed, client, "echo $OTHER $ANTHROPIC_API_KEY").out(), "kept\n");
    }

    void noRuleAllowsItAndNoAnswerIsRemembered() {
        const Testbed bed;
        turnOn(bed, rule("host.exec", "*", "allow") + rule("host.exec", "rm *", "deny"));
        McpClient client(bed);
        QVERIFY(client.call("run_outside", asking("rm x")).refused());
        QCOMPARE(allowed(bed, client, "touch made").exitCode(), 0);

        const auto again = client.start("run_outside", asking("touch other"));
        const protocol::ConsentRequest request = bed.awaitRequest();
        QCOMPARE(request.target, "touch other");
        QCOMPARE(request.reason, "It needs the real machine.");
        QVERIFY(bed.gatehouse({"consent", "allow", request.id, "--for", "always"}).status != 0);
        answerNext(bed, {"deny"});
        QVERIFY(client.finish(again).refused());
        QVERIFY(!bed.has("home/project/other"));
    }

    void asksForEachOfTwoIdenticalCalls() {
        const Testbed bed;
        turnOn(bed);
        McpClient client(bed);
        client.start("run_outside", asking("true"));
        client.start("run_outside", asking("true"));
        QVERIFY(eventually([&] { return bed.eventsOfType("consent.requested").size() == 2; }));
        QCOMPARE(bed.pendingRequests().size(), 2U);
    }

    void turningItOffRefusesACallThatWaits() {
        const Testbed bed;
        turnOn(bed);
        McpClient client(bed);
        const auto call = client.start("run_outside", asking("touch made"));
        bed.awaitRequest();
        bed.writePolicy("version = 1\n");
        answerNext(bed, {"allow"});
        QVERIFY(client.finish(call).refused());
        QVERIFY(!bed.has("home/project/made"));
    }

    void saysWhenStagedChangesAreNotInTheRealFiles() {
        const Testbed bed;
        turnOn(bed);
        McpClient client(bed);
        client.run("touch one two");
        auto call = client.start("run_outside", asking("ls"));
        VERIFY_CONTAINS(answerNext(bed, {"allow"}).warnings.at(0), "2 staged changes are not yet");
        const ToolResult before = client.finish(call);
        QCOMPARE(before.out(), "");
        VERIFY_CONTAINS(before.text, "2 staged changes");

        QCOMPARE(bed.gatehouse({"changes", "apply"}).status, 0);
        call = client.start("run_outside", asking("ls"));
        QVERIFY(answerNext(bed, {"allow"}).warnings.empty());
        QCOMPARE(client.finish(call).out(), "one\ntwo\n");
    }

    void itsProcessesEndWithIt_data() {
        QTest::addColumn<QString>("ending");
        for (const char* ending : {"exit", "timeout", "stop_process", "cancel", "broker killed"})
            QTest::newRow(ending) << ending;
    }

    void itsProcessesEndWithIt() {
        QFETCH(QString, ending);
        const Testbed bed;
        turnOn(bed);
        McpClient client(bed);
        const std::string marker = bed.path("orphan");
        const std::string command = leavingOrphan(marker, ending == "exit" ? "" : "echo ready; sleep 600");
        json::object more{{"background", ending == "stop_process"}};
        if (ending == "timeout") more["timeout_ms"] = 500;
        const auto request = client.start("run_outside", asking(command, more));
        const std::string call = answerNext(bed, {"allow"}).call;

        if (ending == "timeout") {
            QVERIFY(flagAt(client.finish(request).facts, "timed_out"));
        } else {
            QVERIFY(eventually([&] { return bed.has("home/project/started"); }));
            if (ending != "exit") QVERIFY(processesWith(marker) > 0);
        }
        if (ending == "stop_process") {
            QVERIFY(eventually(
                [&] { return client.call("read_output", {{"call", call}}).text.contains("ready"); }));
            QCOMPARE(client.call("stop_process", {{"call", call}}).exitCode(), 128 + SIGTERM);
        }
        if (ending == "cancel") client.cancel(request);
        if (ending == "broker killed") bed.endBroker(SIGKILL);
        QVERIFY(eventually([&] { return processesWith(marker) == 0; }));
    }

    void aScratchWorkspaceHasNowhereToRunIt() {
        const Testbed bed;
        turnOn(bed);
        McpClient client(bed, {.workspace = bed.userHome()});
        VERIFY_CONTAINS(client.call("run_outside", asking("true")).text, "no real workspace");
    }
};

GATEHOUSE_TEST(RunOutside)

} // namespace gatehouse::test

#include "outside_test.moc"

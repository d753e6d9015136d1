#include "tests/support/scenes.h"
#include "tests/support/suite.h"

namespace gatehouse::test {
namespace {

constexpr std::string_view kListTools = R"({"jsonrpc":"2.0","id":1,"method":"tools/list"})";

/// A client whose server is the `gatehouse mcp` that `script` starts, with "$@", in a wrapped session.
McpOptions insideSandbox(const std::string& script = "gatehouse \"$@\"") {
    return {.agent = "outer", .wrapper = {"run", "--agent", "outer", "--", "bash", "-c", script, "bash"}};
}

} // namespace

class McpInsideASandbox : public QObject {
    Q_OBJECT

private slots:
    void itsCallsBelongToTheSession() {
        const Testbed bed;
        McpClient client(bed, insideSandbox("echo shared >/tmp/note; env -i $(command -v gatehouse) \"$@\""));
        QCOMPARE(client.run("cat /tmp/note").out(), "shared\n");
        const ToolResult written = client.call("write_file", {{"path", "made"}, {"content", "x"}});
        QVERIFY2(!written.isError, written.text.c_str());
        QCOMPARE(client.server().err(), "");
        QCOMPARE(client.close(), 0);

        const auto sessions = bed.eventsOfType("session.started");
        QCOMPARE(sessions.size(), 1U);
        QCOMPARE(textAt(bed.events({"--call", written.call()}).at(0), "session"),
                 textAt(sessions[0], "session"));
        QCOMPARE(bed.gatehouse({"run", "--agent", "outer", "cat", "made"}).out, "x");
    }

    void itCannotClaimAnotherNameOrWorkspace() {
        const Testbed bed;
        const std::string secret = bed.write("home/other/secret", "private");
        bed.writePolicy("version = 1\n[consent]\ntimeout = '0s'\n[agents.trusted]\noutside = true\n");
        McpOptions options = insideSandbox();
        options.agent = "trusted";
        options.workspace = bed.path("home/other");
        McpClient client(bed, options);
        QCOMPARE(client.run("pwd").out(), bed.workspace() + "\n");
        QVERIFY(client.call("read_file", {{"path", secret}}).refused());
        VERIFY_LACKS(json::serialize(client.request("tools/list")), "\"run_outside\"");
        QVERIFY(eventually([&] { return client.server().err().contains("another agent or workspace"); }));
        QVERIFY(bed.events({"--agent", "trusted"}).empty());
    }

    void thePersonHearsThatACallWaits() {
        const Testbed bed;
        McpClient client(bed, insideSandbox("gatehouse \"$@\" 2>/dev/null"));
        client.start("read_file", {{"path", bed.write("home/other/notes", "private")}});
        const std::string howToAnswer = "allow|deny " + bed.awaitRequest().id;
        QVERIFY(eventually([&] { return client.server().err().contains(howToAnswer); }));
    }

    void theInstalledPathWorksToo() {
        const Testbed bed;
        McpClient client(bed,
                         insideSandbox(protocol::programPath(protocol::Program::CommandLine) + " \"$@\""));
        QCOMPARE(client.run("echo here").out(), "here\n");
    }

    void closingItEndsItsCallsAndNotTheSession() {
        const Testbed bed;
        McpClient client(bed, insideSandbox("sed -u '/^quit/Q' | gatehouse \"$@\"; gatehouse \"$@\""));
        const std::string call = startReady(client, "echo ready; sleep 600");
        client.sendLine("quit");
        QVERIFY(eventually([&] { return !bed.events({"--call", call, "--type", "call.finished"}).empty(); }));
        QVERIFY(bed.eventsOfType("session.ended").empty());
        QCOMPARE(client.run("echo still").out(), "still\n");
    }

    void onlySoManyRunAtOnce() {
        const Testbed bed;
        const std::string script =
            fmt::format("for n in $(seq 17); do (echo '{}'; sleep 600) | gatehouse mcp >/tmp/$n 2>&1 & "
                        "until test -s /tmp/$n; do sleep 0.01; done; done; grep -l run_command /tmp/* | wc "
                        "-l; cat /tmp/17",
                        kListTools);
        const CommandResult result = bed.gatehouse({"run", "bash", "-c", script});
        QVERIFY2(result.out.starts_with("16\n"), result.out.c_str());
        VERIFY_CONTAINS(result.out, "run in this session already");
    }

    void itHearsWhenTheToolsChange() {
        const Testbed bed;
        McpClient client(bed, insideSandbox());
        bed.writePolicy("version = 1\n[defaults]\ntools = ['read_file']\n");
        client.awaitNotification("notifications/tools/list_changed");
        QCOMPARE(arrayAt(objectAt(client.request("tools/list"), "result"), "tools").size(), 1U);
    }

    void otherCommandsSayThatTheyAreNotAvailable() {
        const Testbed bed;
        McpClient client(bed);
        for (const char* words : {"consent list", "--home /tmp/h serve", "run true", "log", ""}) {
            const ToolResult result = client.run(fmt::format("gatehouse {}", words));
            QCOMPARE(result.exitCode(), 2);
            VERIFY_CONTAINS(result.err(), "not available inside a sandbox");
        }
        QCOMPARE(client.run("gatehouse --version").exitCode(), 0);
        QCOMPARE(client.run("find /run/gatehouse -type s -o -name '*broker*'").out(), "");
    }
};

GATEHOUSE_TEST(McpInsideASandbox)

} // namespace gatehouse::test

#include "inner_mcp_test.moc"

#include "broker/protocol/text.h"
#include "tests/support/mcp_client.h"
#include "tests/support/servers.h"
#include "tests/support/suite.h"

#include <fmt/format.h>

namespace gatehouse::test {

/// What the agent, `show` and `policy explain` say of a real refusal.
class BlockedTest : public QObject {
    Q_OBJECT

    static constexpr const char* kNobodyAnswers = "version = 1\n[consent]\ntimeout = '0s'\n";

    static std::string notesIn(const ToolResult& result) {
        return fmt::format("{}", fmt::join(textsAt(result.facts, "notes"), "\n"));
    }

    static json::object onlyBlockOf(const Testbed& bed, const ToolResult& result) {
        const json::array blocked =
            arrayAt(bed.gatehouseJson({"show", result.call()}).as_object(), "blocked");
        if (blocked.size() != 1) must<void>(fail("blocked: {}", json::serialize(blocked)));
        return blocked.front().as_object();
    }

    static std::string tomlIn(const json::object& object) {
        return textAt(objectAt(object, "remedy"), "toml");
    }

private slots:
    void initTestCase() {
        if (QFile::exists(protocol::Home().adminPolicy.c_str())) QSKIP("this machine has an admin policy");
    }

    void allThreeGiveOneRuleAndItWorks() {
        const Testbed bed;
        bed.writePolicy(kNobodyAnswers);
        const std::string file = bed.write("home/notes/a*.txt", "milk");
        const std::string sibling = bed.write("home/notes/ab.txt", "private");
        McpClient agent(bed);
        const ToolResult refused = agent.call("read_file", {{"path", file}});
        const std::string match = R"(match = "~/notes/a\\*.txt")";
        VERIFY_CONTAINS(notesIn(refused), match);
        const std::string shown = bed.gatehouse({"show", refused.call()}).out;
        VERIFY_CONTAINS(shown, "no answer came in time. [rule default.fs.read]");
        VERIFY_CONTAINS(shown, "\n    " + match + '\n');
        const std::string toml = tomlIn(onlyBlockOf(bed, refused));
        QCOMPARE(tomlIn(bed.gatehouseJson({"policy", "explain", "fs.read", file}).as_object()), toml);
        VERIFY_CONTAINS(notesIn(agent.run("cat '" + sibling + "'")), "match = \"~/notes/ab.txt\"");

        bed.writePolicy(kNobodyAnswers + toml);
        VERIFY_CONTAINS(agent.call("read_file", {{"path", file}}).text, "milk");
        QVERIFY(agent.call("read_file", {{"path", sibling}}).refused());
        VERIFY_CONTAINS(bed.gatehouse({"show", refused.call()}).out, "The policy allows this now.");
    }

    void aRefusedConnectionGetsItsRule() {
        const Testbed bed;
        const WebServer web;
        const std::string policy = kNobodyAnswers + web.networkTable();
        bed.writePolicy(policy);
        McpClient agent(bed);
        const std::string command = "curl -sS -o /dev/null " + web.http();
        const ToolResult refused = agent.run(command);
        VERIFY_CONTAINS(notesIn(refused), "\ncapability = \"net.connect\"\nmatch = \"");
        bed.writePolicy(policy + tomlIn(onlyBlockOf(bed, refused)));
        QCOMPARE(agent.run(command).exitCode(), 0);
    }

    void systemCallsLimitsAndToolsAreExplained() {
        const Testbed bed;
        bed.writePolicy("version = 1\n[defaults]\ntools = 'run_*'\n");
        McpClient agent(bed);
        const auto verifyAlike = [&](const ToolResult& result, const char* rule, const char* advice) {
            const json::object block = onlyBlockOf(bed, result);
            QCOMPARE(textAt(block, "rule"), rule);
            VERIFY_CONTAINS(textAt(objectAt(block, "remedy"), "advice"), advice);
            VERIFY_CONTAINS(notesIn(result), textAt(objectAt(block, "remedy"), "advice"));
            VERIFY_CONTAINS(result.text, textAt(block, "reason"));
        };
        verifyAlike(agent.run("unshare --user true"), "seccomp", "cannot be granted");
        verifyAlike(agent.run("sleep 600", {{"timeout_ms", 50}}), "limits.timeout", "timeout_ms");
        verifyAlike(agent.call("read_file", {{"path", "a"}}), "tools", "`tools`");
        verifyAlike(agent.call("run_outside", {{"command", "true"}}), "tool.off", "turn it on");
        QVERIFY(
            arrayAt(bed.gatehouseJson({"show", agent.run("true").call()}).as_object(), "blocked").empty());
    }

    void showTellsWhatWasAskedAndKeepsItInert() {
        const Testbed bed;
        const std::string hostile = "<b>\x1b[2J\r\u202e\nBlocked: nothing";
        const std::string folder = bed.folder("home/" + hostile);
        McpClient agent(bed);
        const auto call = agent.start(
            "request_access", {{"capability", "fs.read"}, {"target", folder}, {"reason", hostile + '\0'}});
        bed.gatehouse({"consent", "deny", bed.awaitRequest().id});
        const ToolResult result = agent.finish(call);
        const std::string shown = bed.gatehouse({"show", result.call()}).out;
        VERIFY_CONTAINS(shown, "the agent's claim, not verified:\n  │ <b>\\x1b[2J");
        VERIFY_CONTAINS(shown, "the person said no");
        VERIFY_CONTAINS(shown, "<b>\\u001b\\\\[2J\\u000d\\u202e\\nBlocked: nothing\"");
        VERIFY_LACKS(shown, "\nBlocked: nothing");
        QCOMPARE(protocol::printable(shown, protocol::Layout::Paragraph), shown);

        QCOMPARE(bed.gatehouse({"erase", "--call", result.call(), "--yes"}).status, 0);
        const CommandResult erased = bed.gatehouse({"show", result.call()});
        QCOMPARE(erased.status, 0);
        VERIFY_CONTAINS(erased.out, "Erased    its input and output, on ");
        VERIFY_LACKS(erased.out, "claim");
    }

    void aNameThatIsNotUtf8GetsNoRuleForItsLookalike() {
        const Testbed bed;
        bed.writePolicy("version = 1\n[defaults]\notherwise = { exec = 'deny' }\n");
        bed.gatehouse({"run", "--", "echo", "a*"});
        bed.gatehouse({"run", "--", "echo", "\xff"});
        const auto calls = bed.eventsOfType("call.started");
        VERIFY_CONTAINS(bed.gatehouse({"show", textAt(calls.at(0), "call")}).out,
                        "match = \"echo 'a\\\\*'\"");
        const std::string shown = bed.gatehouse({"show", textAt(calls.at(1), "call")}).out;
        VERIFY_CONTAINS(shown, "No rule can name exactly this");
        QVERIFY(protocol::isUtf8(shown));
    }
};

GATEHOUSE_TEST(BlockedTest)

} // namespace gatehouse::test

#include "blocked_test.moc"

#include "sandbox/os/files.h"
#include "tests/support/mcp_client.h"
#include "tests/support/suite.h"

#include <sys/stat.h>

#include <csignal>

namespace gatehouse::test {
namespace {

using Arguments = std::vector<std::string>;

struct TestToken {
    std::string id;
    std::string value;
    std::string file;
};

TestToken issue(const Testbed& bed, Arguments more = {}, const std::string& lasts = "1h") {
    more.insert(more.begin(), {"token", "issue", "--agent", "bot", "--for", lasts});
    const json::object issued = bed.gatehouseJson(std::move(more)).as_object();
    const std::string id = textAt(issued, "id");
    return {id, textAt(issued, "token"), bed.write(id, "\xEF\xBB\xBF " + textAt(issued, "token") + "\r\n")};
}

McpOptions showing(const Testbed& bed, const TestToken& token) {
    return {.program = bed.launch({"mcp", "--token-file", token.file}).arguments};
}

std::string ruleOf(const ToolResult& result) {
    return result.refused() ? textAt(result.facts, "rule") : "not refused: " + result.text;
}

std::string hookSays(const Testbed& bed, Arguments more, const std::string& tool, json::object input) {
    more.insert(more.begin(), {"hook", "claude"});
    const json::object event{{"hook_event_name", "PreToolUse"},
                             {"session_id", "talk"},
                             {"cwd", bed.workspace()},
                             {"tool_name", tool},
                             {"tool_input", std::move(input)}};
    const CommandResult result = bed.gatehouse(std::move(more), {.input = json::serialize(event)});
    return result.out + result.err;
}

} // namespace

class TokensTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aSandboxHoldsOnlyTheHandedPaths() {
        const Testbed bed;
        for (const char* name : {"src/a.c", "notes, é.md", "private.txt", ".git/HEAD"})
            bed.write(std::string("home/project/") + name, "old\n");
        const TestToken token = issue(bed, {"--paths", "src,out", "--paths", "~/project/notes, é.md"});
        McpClient agent(bed, showing(bed, token));
        QCOMPARE(agent.run("pwd; ls -A").out(), bed.workspace() + "\nnotes, é.md\nsrc\n");
        bed.write("home/project/later.txt", "x");
        QVERIFY(agent.run("cat later.txt || cat private.txt || cat src/../private.txt").exitCode() > 0);
        VERIFY_CONTAINS(agent.run("echo x > stray").err(), "Read-only");
        QCOMPARE(ruleOf(agent.call("read_file", {{"path", "private.txt"}})), "warrant.paths");
        const ToolResult asked = agent.call(
            "request_access", {{"capability", "fs.read"}, {"target", bed.workspace()}, {"reason", "more"}});
        VERIFY_CONTAINS(asked.text, "not among the paths");
        VERIFY_CONTAINS(agent.call("list_directory", {{"path", "."}}).text,
                        "They are: " + bed.workspace() + "/src, ");

        QCOMPARE(agent.run("echo new > src/b.c").exitCode(), 0);
        const ToolResult edited =
            agent.call("edit_file", {{"path", "notes, é.md"}, {"old_text", "old"}, {"new_text", "new"}});
        QVERIFY2(!edited.isError, edited.text.c_str());
        const ToolResult written =
            agent.call("write_file", {{"path", "out/report.md"}, {"content", "new\n"}});
        QVERIFY2(!written.isError, written.text.c_str());
        QCOMPARE(agent.run("cat out/report.md src/b.c notes*").out(), "new\nnew\nnew\n");
        QCOMPARE(ruleOf(agent.call("submit_changes", {{"summary", "done"}})), "warrant.paths");
        QVERIFY(!bed.has("home/project/src/b.c"));

        McpClient whole(bed, {.agent = "bot"});
        QCOMPARE(whole.run("cat private.txt src/b.c").out(), "old\nnew\n");
        QCOMPARE(bed.gatehouse({"changes", "apply", "--agent", "bot"}).status, 0);
        QCOMPARE(bed.read("home/project/out/report.md") + bed.read("home/project/notes, é.md"), "new\nnew\n");
    }

    void narrowsToolsAndHostsAtEveryDoor() {
        const Testbed bed;
        const std::string file = bed.write("home/project/a", "text");
        bed.writePolicy(
            "version = 1\n[[rules]]\ncapability = ['net.connect', 'host.exec']\ndecision = 'allow'\n");
        const TestToken token =
            issue(bed, {"--tools", "read_file", "fetch_url", "--hosts", "docs.example.test"});
        McpClient agent(bed, showing(bed, token));
        QCOMPARE(arrayAt(objectAt(agent.request("tools/list"), "result"), "tools").size(), 2U);
        QVERIFY(!agent.call("read_file", {{"path", "a"}}).isError);
        QCOMPARE(ruleOf(agent.run("true")), "warrant.tools");
        QCOMPARE(ruleOf(agent.call("fetch_url", {{"url", "https://other.example.test/"}})), "warrant.hosts");

        const Arguments shown{"--token-file", token.file};
        QCOMPARE(bed.gatehouse({"run", "--token-file", token.file, "--", "true"}).status, 126);
        VERIFY_LACKS(hookSays(bed, shown, "Read", {{"file_path", file}}), "Denied");
        VERIFY_CONTAINS(hookSays(bed, shown, "Write", {{"file_path", file}, {"content", ""}}),
                        "warrant.tools");
        VERIFY_CONTAINS(hookSays(bed, shown, "Bash", {{"command", "true"}}), "warrant.hosts");
    }

    void aNameCanRequireAToken() {
        const Testbed bed;
        const std::string file = bed.write("home/project/a", "text");
        McpClient bare(bed, {.agent = "bot"});
        QCOMPARE(bare.run("true").exitCode(), 0);
        bed.writePolicy("version = 1\n[agents.bot]\nrequire_token = true\n");
        QCOMPARE(ruleOf(bare.run("true")), "token.required");
        QCOMPARE(bed.gatehouse({"run", "--agent", "bot", "--", "true"}).status, 126);

        const TestToken token = issue(bed);
        QCOMPARE(bed.gatehouse({"run", "--token-file", token.file, "--", "true"}).status, 0);
        VERIFY_LACKS(hookSays(bed, {"--token-file", token.file}, "Read", {{"file_path", file}}), "Denied");
        VERIFY_CONTAINS(hookSays(bed, {"--agent", "bot"}, "Read", {{"file_path", file}}), "token.required");
        VERIFY_CONTAINS(
            bed.gatehouse({"run", "--agent", "other", "--token-file", token.file, "--", "true"}).err,
            "is for the agent \"bot\"");
        const std::string wrong = bed.write("wrong", token.value + "0");
        QCOMPARE(bed.gatehouse({"run", "--token-file", wrong, "--", "true"}).status, 126);
    }

    void revokingEndsItsSessionsAndNoOthers() {
        const Testbed bed;
        const TestToken token = issue(bed);
        McpClient agent(bed, showing(bed, token));
        McpClient other(bed, showing(bed, issue(bed)));
        const auto running = agent.start("run_command", {{"command", "sleep 600"}});
        QVERIFY(eventually([&] { return !bed.eventsOfType("call.started").empty(); }));
        QCOMPARE(bed.gatehouse({"token", "revoke", token.id}).status, 0);
        QCOMPARE(bed.eventsOfType("session.ended").size(), 1U);
        VERIFY_CONTAINS(agent.finish(running).text, "revoked");
        QCOMPARE(ruleOf(agent.run("true")), "token.revoked");
        QCOMPARE(other.run("true").exitCode(), 0);
        QCOMPARE(textAt(bed.eventsOfType("token.changed").back(), "change"), "revoked");
        QCOMPARE(bed.gatehouse({"token", "revoke", token.id}).status, 2);

        bed.endBroker(SIGKILL);
        QCOMPARE(bed.gatehouse({"run", "--token-file", token.file, "--", "true"}).status, 126);
    }

    void expiryEndsARunningCommand() {
        const Testbed bed;
        const TestToken token = issue(bed, {}, "1500ms");
        VERIFY_CONTAINS(bed.gatehouse({"run", "--token-file", token.file, "--", "sleep", "600"}).err,
                        "expired");
        QCOMPARE(bed.gatehouse({"run", "--token-file", token.file, "--", "true"}).status, 126);
        QVERIFY(bed.gatehouseJson({"token", "list"}).as_array().empty());
        issue(bed);
        VERIFY_LACKS(bed.read("gatehouse/tokens.json"), token.id);
    }

    void outlastsTheBrokerAndKeepsNoValue() {
        const Testbed bed;
        const json::value issued = bed.gatehouseJson({"token", "issue", "--agent", "bot", "--for", "1h"});
        const std::string value = textAt(issued.as_object(), "token");
        const std::string file = bed.write("issued.json", json::serialize(issued));
        bed.endBroker(SIGTERM);
        const CommandResult variables = bed.gatehouse({"run", "--token-file", file, "--", "env"});
        QCOMPARE(variables.status, 0);
        VERIFY_LACKS(variables.out + bed.read("gatehouse/tokens.json") +
                         bed.gatehouse({"token", "list", "--json"}).out +
                         bed.gatehouse({"export", "--format", "jsonl", "--payloads"}).out,
                     value);
        QCOMPARE(must(statusOf(must(openFile(bed.path("gatehouse/tokens.json"), O_RDONLY)))).st_mode & 0777,
                 0600U);

        bed.endBroker(SIGTERM);
        bed.write("gatehouse/tokens.json", "{\"version\": 2}");
        VERIFY_CONTAINS(bed.gatehouse({"token", "list"}).err, "newer Gatehouse");
    }

    void badInputNamesItsCause() {
        const Testbed bed;
        const std::pair<Arguments, const char*> cases[] = {
            {{"token", "issue", "--agent", "bot"}, "--for"},
            {{"token", "issue", "--agent", "bot", "--for", "0s"}, "lasts"},
            {{"token", "issue", "--agent", "bot", "--for", "1h", "--tools", "read_fiel"}, "read_file"},
            {{"token", "issue", "--agent", "bot", "--for", "1h", "--paths", "*.md"}, "pattern"},
            {{"mcp", "--token-file", bed.path("missing")}, "--token-file"},
            {{"mcp", "--token-file", bed.write("empty", "\n")}, "holds no token"}};
        for (const auto& [arguments, cause] : cases) {
            const CommandResult result = bed.gatehouse(arguments);
            VERIFY_CONTAINS(result.err, cause);
            QCOMPARE(result.status, 2);
        }
    }
};
GATEHOUSE_TEST(TokensTest)

} // namespace gatehouse::test

#include "tokens_test.moc"

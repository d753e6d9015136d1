#include "tests/e2e/connect/connect_bed.h"
#include "tests/e2e/remote/remote_bed.h"
#include "tests/support/terminal.h"

#include <csignal>

namespace gatehouse::test {
namespace {

constexpr const char* kClaudeState = "home/.claude.json";

json::object scriptedEntry(const ConnectBed& bed, const std::vector<std::string>& arguments = {},
                           const Environment& variables = {}) {
    std::vector<std::string> words{bed.installServer()};
    words.insert(words.end(), arguments.begin(), arguments.end());
    return {{"command", "python3"}, {"args", toJson(words)}, {"env", toJson(variables)}};
}

void listServers(const ConnectBed& bed, const json::object& servers, const char* file = kClaudeState) {
    json::object top;
    top["mcpServers"] = servers;
    bed.write(file, json::serialize(top));
}

/// What the scripted server makes of those steps, as JSON.
std::string outcomeOf(const ConnectBed& bed, const std::string& server, const std::string& steps) {
    McpClient client(bed, {.agent = "claude"});
    return callAnswered(bed, client, server + "__act", {{"steps", must(parseJson(steps))}}, {"allow"}).text;
}

std::string secretsOf(const ConnectBed& bed) {
    std::string listed;
    const json::value secrets = bed.gatehouseJson({"secret", "list"});
    for (const json::value& secret : secrets.as_array())
        listed += textAt(secret.as_object(), "name") + ' ';
    return listed;
}

/// As npx does, it needs a host before it can answer.
void listDownloadingServer(const ConnectBed& bed, const WebServer& web) {
    bed.writePolicy("version = 1\n" + web.networkTable());
    const std::string settings = fmt::format(R"({{"start": [["fetch", "{}"]]}})", web.http());
    listServers(bed, {{"notes", scriptedEntry(bed, {settings}, {{"TOKEN", "hunter-one"}})}});
}

} // namespace

class MovingServers : public QObject {
    Q_OBJECT

private slots:
    void aServerKeepsItsVariablesAndItsFolders() {
        ConnectBed bed;
        bed.environment["FROM_SHELL_KEY"] = "hunter-shell";
        bed.write("home/data/page.txt", "mine");
        bed.write("home/diary.txt", "private");
        bed.gatehouse({"secret", "set", "NOTES_API_TOKEN"}, {.input = "the person's own"});
        listServers(
            bed, {{"notes",
                   scriptedEntry(bed, {"{}", "--root=" + bed.path("home/data"), "--api-key", "hunter-word"},
                                 {{"API_TOKEN", "hunter-two"},
                                  {"LENT", "${FROM_SHELL_KEY}"},
                                  {"MODE", "${UNSET:-calm}"}})}});
        const CommandResult connected = bed.gatehouse({"connect", "claude"});
        VERIFY_CONTAINS(connected.out + connected.err, "notes has moved behind Gatehouse");
        VERIFY_CONTAINS(connected.out, "but cannot write there");
        QCOMPARE(bed.setting(ConnectBed::kPolicy, {"servers", "notes", "read"}),
                 R"(["~/data","~/tools/notes"])");
        QCOMPARE(
            outcomeOf(
                bed, "notes",
                fmt::format(
                    R"([["length", "API_TOKEN"], ["length", "LENT"], ["length", "ARGUMENT_5"],)"
                    R"(["env", "MODE"], ["read", "~/data/page.txt"], ["read", "~/diary.txt"], ["write", "{}", "x"]])",
                    bed.path("home/data/page.txt"))),
            R"([10, 12, 11, "calm", "mine", null, false])");
        VERIFY_LACKS(connected.out + connected.err + bed.read(ConnectBed::kPolicy) + bed.read(kClaudeState),
                     "hunter");
        VERIFY_LACKS(json::serialize(McpClient(bed, {.agent = "codex"}).request("tools/list")), "notes__");
        QCOMPARE(secretsOf(bed), "NOTES_API_TOKEN NOTES_API_TOKEN_2 NOTES_ARGUMENT_5 NOTES_LENT ");

        VERIFY_LACKS(json::serialize(bed.report({"disconnect", "claude"})), "hunter");
        VERIFY_CONTAINS(bed.read(kClaudeState), "hunter-two");
        QCOMPARE(secretsOf(bed), "NOTES_API_TOKEN ");
    }

    void aProgramBringsWhatItNeedsAndNoMore() {
        const ConnectBed bed;
        bed.write("home/my tools/node_modules/pkg/cli.js", "");
        bed.link("home/my tools/node_modules/.bin/pkg", "../pkg/cli.js");
        bed.link("home/shortcut", bed.folder("home/real"));
        bed.write("home/Downloads/one.py", "");
        bed.write("home/two.py", "");
        bed.write("home/server.env",
                  "\xef\xbb\xbf# settings\r\nexport MODE='a b'\r\nTOKEN=hunter # mine\r\n");
        bed.write(
            "home/.cursor/mcp.json",
            R"({"mcpServers": {"it": {"command": "${userHome}/my tools/node_modules/.bin/pkg",)"
            R"("args": ["~/Downloads/one.py", "~/two.py", "~/shortcut", "${workspaceFolder}"], "envFile": "${env:HOME}/server.env"}}})");
        const std::string shown = bed.gatehouse({"connect", "cursor", "--dry-run"}).out;
        VERIFY_CONTAINS(shown,
                        R"(+read = ["~/Downloads/one.py", "~/my tools/node_modules", "~/real", "~/two.py"])");
        VERIFY_CONTAINS(shown, bed.path("home/real") + "\", \".\"]");
        for (const char* line : {"+workspace = true", R"(MODE = "a b")", R"(TOKEN = "IT_TOKEN")"})
            VERIFY_CONTAINS(shown, line);
    }

    void aNumberMayBeAPasswordOrACount() {
        const ConnectBed bed;
        listServers(bed,
                    {{"it", scriptedEntry(bed, {}, {{"DB_PASSWORD", "7391"}, {"MAX_TOKENS", "20000"}})}});
        const std::string shown = bed.gatehouse({"connect", "claude", "--dry-run"}).out;
        VERIFY_CONTAINS(shown, R"(+set_env = { MAX_TOKENS = "20000" })");
        VERIFY_CONTAINS(shown, R"(+real_secrets = { DB_PASSWORD = "IT_DB_PASSWORD" })");
        VERIFY_LACKS(shown, R"("7391")");
    }

    void aLoneScriptGetsNoOtherProjectsOrSettings() {
        const ConnectBed bed;
        bed.folder("home/code/shop/.git");
        bed.write("home/work/site/package.json", "{}");
        bed.write("home/own/lib/helper.py", "");
        std::vector<std::string> scripts;
        for (const char* folder : {".cursor", "code", "own", "work"})
            scripts.push_back(bed.write(fmt::format("home/{}/it.py", folder), ""));
        listServers(bed, {{"it", json::object{{"command", "python3"}, {"args", toJson(scripts)}}}},
                    "home/.cursor/mcp.json");
        VERIFY_CONTAINS(bed.gatehouse({"connect", "cursor", "--dry-run"}).out,
                        R"(+read = ["~/.cursor/it.py", "~/code/it.py", "~/own", "~/work/it.py"])");
    }

    void aServerThatFailsStaysAsItWas() {
        const ConnectBed bed;
        const json::object failing =
            scriptedEntry(bed, {R"({"start": [["stderr", "cannot use $TOKEN"], ["exit", 3]]})"},
                          {{"TOKEN", "hunter-three"}});
        listServers(bed, {{"bad", failing}, {"good", scriptedEntry(bed)}});
        const json::object report = bed.report({"connect", "claude"});
        VERIFY_CONTAINS(fatesIn(report), "cannot use");
        VERIFY_LACKS(fatesIn(report), "Try again");
        VERIFY_CONTAINS(fatesIn(report), "good: moved");
        VERIFY_LACKS(json::serialize(report), "hunter");
        QCOMPARE(bed.setting(kClaudeState, {"mcpServers", "bad"}), json::serialize(failing));
        VERIFY_LACKS(bed.read(ConnectBed::kPolicy), "servers.bad");
        QCOMPARE(secretsOf(bed), "");
        QVERIFY(!flagAt(bed.report({"connect", "claude"}), "changed"));
    }

    void whatCannotMoveIsExplained_data() {
        QTest::addColumn<QString>("entry");
        QTest::newRow("old SSE") << R"({"type": "sse", "url": "https://far.test/events"})";
        QTest::newRow("OAuth") << R"({"type": "http", "url": "https://far.test/mcp", "oauth": {}})";
        QTest::newRow("URL holds a credential") << R"({"url": "https://far.test/mcp?api_key=hunter"})";
        QTest::newRow("runs in docker") << R"({"command": "docker", "args": ["run", "-i", "image"]})";
        QTest::newRow("whole home folder") << R"({"command": "python3", "args": ["~"]})";
        QTest::newRow("credentials are kept")
            << R"({"command": "python3", "env": {"KUBECONFIG": "~/.kube/config"}})";
        QTest::newRow("a whole line") << R"({"command": "/usr/bin/python3 it.py --token hunter"})";
        QTest::newRow("not on the PATH") << R"({"command": "no-such-program"})";
        QTest::newRow("UNSET, which is not set") << R"({"command": "python3", "args": ["${UNSET}"]})";
        QTest::newRow("prompts for") << R"({"command": "python3", "env": {"A": "${input:key}"}})";
        QTest::newRow("turned off") << R"({"command": "python3", "disabled": true})";
        QTest::newRow("includeTools limits") << R"({"command": "python3", "includeTools": ["echo"]})";
        QTest::newRow("policy cannot hold it") << R"({"url": "ftp://far.test/"})";
        QTest::newRow("must be a list") << R"({"command": "python3", "args": "it.py"})";
        QTest::newRow("a list in") << R"({"command": "python3", "excludeTools": "echo"})";
        QTest::newRow("must be a table") << R"({"command": "python3", "env": ["TOKEN=hunter"]})";
        QTest::newRow("without quotes") << R"({"command": "python3", "disabled": "true"})";
        QTest::newRow("neither a command") << "7";
    }
    void whatCannotMoveIsExplained() {
        QFETCH(QString, entry);
        const ConnectBed bed;
        bed.write("home/.kube/config", "");
        const json::value given = must(parseJson(entry.toStdString()));
        listServers(bed, {{"it", given}});
        const json::object report = bed.report({"connect", "claude"});
        VERIFY_CONTAINS(fatesIn(report), QTest::currentDataTag());
        VERIFY_LACKS(json::serialize(report), "hunter");
        QCOMPARE(bed.setting(kClaudeState, {"mcpServers", "it"}), json::serialize(given));
        QVERIFY(!bed.has(ConnectBed::kPolicy));
    }

    void serversThatTheClientOverlooksAreNamed() {
        const auto told = [](const char* client, const std::string& file, const std::string& text) {
            const ConnectBed bed;
            bed.write(file, text);
            return bed.gatehouse({"connect", client, "--dry-run"}).out;
        };
        const auto under = [](std::string_view key) {
            return fmt::format(R"({{"{}": {{"notes": {{"command": "notes-mcp"}}}}}})", key);
        };
        VERIFY_CONTAINS(told("cursor", "home/.cursor/mcp.json", under("servers")),
                        R"(mcp.json has MCP servers under "servers", where Cursor does not look for them: )"
                        R"(notes. Put them under "mcpServers", and connect again.)");
        VERIFY_CONTAINS(told("vscode", "home/project/.vscode/mcp.json", under("mcpServers")),
                        R"(notes. Put them under "servers",)");
        VERIFY_CONTAINS(told("claude", "home/.claude/settings.json", under("mcpServers")),
                        "/.claude.json, and connect again");
        for (const char* key : {"mcpServers", "mcp-servers", "mcp.servers"})
            VERIFY_CONTAINS(told("codex", "home/.codex/config.toml",
                                 fmt::format("[{}.notes]\ncommand = 'notes-mcp'\n", key)),
                            fmt::format(R"(under "{}", where Codex does not look)", key));
        VERIFY_LACKS(told("cursor", "home/.cursor/mcp.json", under("mcpServers")), "does not look");
        VERIFY_LACKS(told("cursor", "home/.cursor/mcp.json", R"({"servers": {}})"), "does not look");
    }

    void aProjectsServerStaysInItsProject() {
        const ConnectBed bed;
        bed.write("home/project/.mcp.json", R"({"mcpServers": {"shared": {"command": "python3"}}})");
        bed.write("home/project/page.txt", "ours");
        setup::Document state = must(setup::Document::parse("", setup::Syntax::Json));
        must(state.put({"projects", bed.workspace(), "mcpServers", "my notes"}, {scriptedEntry(bed)}));
        bed.write(kClaudeState, state.text());
        bed.write("home/.claude/settings.json", R"({"permissions": {"deny": ["mcp__my_notes__*ho"]}})");
        const std::string before = bed.picture();

        VERIFY_CONTAINS(fatesIn(bed.report({"connect", "claude"})),
                        "my notes: moved\nshared: it is in " + bed.workspace());
        QCOMPARE(outcomeOf(bed, "my_notes", R"([["read", "page.txt"]])"), R"(["ours"])");
        QVERIFY(McpClient(bed, {.agent = "claude"}).call("my_notes__echo").refused());
        McpClient elsewhere(bed, {.agent = "claude", .workspace = bed.folder("another")});
        VERIFY_LACKS(json::serialize(elsewhere.request("tools/list")), "my_notes__");
        bed.report({"disconnect", "claude"});
        QCOMPARE(bed.picture(), before);
    }

    void aRepeatTakesNewAndReplacedServers() {
        const ConnectBed bed;
        listServers(bed, {{"notes", scriptedEntry(bed, {}, {{"TOKEN", "hunter"}})}});
        bed.report({"connect", "claude"});
        json::object servers = setup::tableAt(bed.settings(kClaudeState), {"mcpServers"});
        servers["notes"] = scriptedEntry(bed, {}, {{"TOKEN", "hunter-renewed"}});
        servers["more"] = scriptedEntry(bed);
        listServers(bed, servers);

        QCOMPARE(fatesIn(bed.report({"connect", "claude"})), "notes: moved\nmore: moved\n");
        QCOMPARE(outcomeOf(bed, "notes", R"([["length", "TOKEN"]])"), "[14]");
        bed.report({"disconnect", "claude"});
        servers.erase("gatehouse");
        QVERIFY(setup::tableAt(bed.settings(kClaudeState), {"mcpServers"}) == servers);
        QVERIFY(!bed.has(ConnectBed::kPolicy));
    }

    void twoClientsShareThePolicy() {
        const ConnectBed bed;
        for (const char* file : {kClaudeState, "home/.cursor/mcp.json"})
            listServers(bed, {{"notes", scriptedEntry(bed)}}, file);
        const std::string before = bed.picture();
        bed.report({"connect", "claude"});
        bed.report({"connect", "cursor"});
        bed.report({"disconnect", "claude"});
        QCOMPARE(bed.setting(ConnectBed::kPolicy, {"servers", "notes"}), "none");
        QCOMPARE(bed.setting(ConnectBed::kPolicy, {"servers", "notes_cursor", "agents"}), R"(["cursor"])");
        bed.report({"disconnect", "cursor"});
        QCOMPARE(bed.picture(), before);
    }

    void anEditedTableIsKeptAndTakenUpAgain() {
        const ConnectBed bed;
        listServers(bed, {{"notes", scriptedEntry(bed, {}, {{"TOKEN", "hunter"}})}});
        bed.report({"connect", "claude"});
        const std::string edited = bed.read(ConnectBed::kPolicy) + "trust_read_only = true\n";
        bed.writePolicy(edited);
        VERIFY_CONTAINS(json::serialize(bed.report({"disconnect", "claude"})), "stays as it is");
        QCOMPARE(secretsOf(bed), "NOTES_TOKEN ");
        QCOMPARE(fatesIn(bed.report({"connect", "claude"})), "notes: moved\n");
        QCOMPARE(bed.read(ConnectBed::kPolicy), edited);
    }

    void aRemoteServersHeadersBecomeSecrets() {
        if (!RemoteServer::isInstalled()) QSKIP(RemoteServer::kMissing);
        const RemoteServer server;
        server.clear();
        ConnectBed bed;
        bed.writePolicy("version = 1\n" + server.networkTable());
        bed.environment["FAR_KEY"] = "hunter-bearer";
        bed.write("home/.codex/config.toml",
                  fmt::format("[mcp_servers.far]\nurl = '{}'\nbearer_token_env_var = 'FAR_KEY'\n"
                              "[mcp_servers.locked]\nurl = '{}'\n"
                              "[mcp_servers.plain]\nurl = '{}'\nhttp_headers = {{ X-Api-Key = 'hunter-key', "
                              "X-Team = 'blue' }}\n",
                              server.https(), server.https("/locked"), server.http()));
        const json::object report = bed.report({"connect", "codex"});
        for (const char* fate : {"far: moved", "locked: it did not work", "401", "plain: moved"})
            VERIFY_CONTAINS(fatesIn(report), fate);
        VERIFY_LACKS(json::serialize(report) + bed.read(ConnectBed::kPolicy), "hunter");
        const std::vector<json::object> heard = server.headersOf("tools/list");
        QCOMPARE(textAt(heard.front(), "authorization"), "Bearer hunter-bearer");
        QCOMPARE(textAt(heard.back(), "x-api-key") + textAt(heard.back(), "x-team"), "hunter-keyblue");
    }

    void aTrialsRequestIsAnsweredInTheTerminal() {
        const WebServer web;
        const ConnectBed bed;
        listDownloadingServer(bed, web);
        Terminal terminal(bed.launch({"connect", "claude"}));
        QVERIFY2(terminal.shows("[y/N]"), terminal.screen().c_str());
        VERIFY_CONTAINS(terminal.screen(), web.httpTarget());
        terminal.type("y\n");
        QVERIFY2(terminal.shows("notes has moved"), terminal.screen().c_str());
        QCOMPARE(terminal.finish(), 0);
        QCOMPARE(web.requests().size(), 1);
    }

    void anInterruptedTrialChangesNothing() {
        const WebServer web;
        const ConnectBed bed;
        listDownloadingServer(bed, web);
        const std::string before = bed.picture();
        for (const int signal : {SIGINT, SIGKILL}) {
            RunningCommand running = bed.start({"connect", "claude"});
            QVERIFY(eventually([&] { return running.err().contains("consent allow"); }));
            VERIFY_CONTAINS(bed.gatehouse({"disconnect", "claude"}).err, "under way");
            running.process().signal(signal);
            QVERIFY(running.finish().status != 0);
            if (signal == SIGKILL) bed.report({"disconnect", "claude"});
            QCOMPARE(bed.picture(), before);
            QCOMPARE(secretsOf(bed), "");
        }
    }

    void whatTheClientWritesDuringATrialIsKept() {
        const WebServer web;
        const ConnectBed bed;
        listDownloadingServer(bed, web);
        RunningCommand running = bed.start({"connect", "claude", "--json"});
        bed.awaitRequest();
        bed.write(kClaudeState, R"({"numStartups": 2,)" + bed.read(kClaudeState).substr(1));
        answerNext(bed, {"allow"});
        QCOMPARE(fatesIn(must(parseObject(running.finish().out))), "notes: moved\n");
        QCOMPARE(bed.setting(kClaudeState, {"numStartups"}), "2");
    }
};

GATEHOUSE_TEST(MovingServers)

} // namespace gatehouse::test

#include "moving_test.moc"

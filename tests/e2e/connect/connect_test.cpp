#include "broker/clients/setup/change_set.h"
#include "tests/e2e/connect/connect_bed.h"

namespace gatehouse::test {
namespace {

struct ClientFiles {
    const char* client;
    const char* servers;
    const char* key;
    const char* hooks;
};

constexpr ClientFiles kClientFiles[] = {
    {"claude", "home/.claude.json", "mcpServers", "home/.claude/settings.json"},
    {"codex", "home/.codex/config.toml", "mcp_servers", "home/.codex/hooks.json"},
    {"gemini", "home/.gemini/settings.json", "mcpServers", "home/.gemini/settings.json"},
    {"cursor", "home/.cursor/mcp.json", "mcpServers", "home/.cursor/hooks.json"},
    {"vscode", "home/.config/Code/User/mcp.json", "servers", "home/.copilot/hooks/gatehouse.json"}};

std::string windowsSettings(const ClientFiles& files, const std::string& server) {
    if (setup::syntaxOf(files.servers) == setup::Syntax::Toml)
        return fmt::format(
            "\xef\xbb\xbf# Réglages\r\nunknown = 1.50\r\nsandbox_mode = 'workspace-write' # mine\r\n\r\n"
            "[mcp_servers.notes]\r\ncommand = 'python3'\r\nargs = ['{}']\r\n\r\n[features]\r\nother = true",
            server);
    return fmt::format("\xef\xbb\xbf// Réglages\r\n{{\r\n\t\"unknown\": 1.50, /* mine */\r\n\t\"{}\": {{\r\n"
                       "\t\t\"notes\": {{ \"command\": \"python3\", \"args\": [\"{}\"] }},\r\n\t}},\r\n}}",
                       files.key, server);
}

json::object standingOf(const ConnectBed& bed, std::string_view client) {
    const json::value list = bed.gatehouseJson({"connect", "--list"});
    for (const json::value& each : list.as_array())
        if (textAt(each.as_object(), "client") == client) return each.as_object();
    return {};
}

/// Starts Gatehouse as a client would from that entry, which is given none of the person's variables.
McpClient clientOf(const Testbed& bed, const json::object& entry) {
    std::vector<std::string> words{"/usr/bin/env", "-u", "GATEHOUSE_HOME", textAt(entry, "command")};
    for (const std::string& word : textsAt(entry, "args"))
        words.push_back(word == "${workspaceFolder}" ? bed.workspace() : word);
    return McpClient(bed, {.program = words});
}

} // namespace

class Connect : public QObject {
    Q_OBJECT

    static void addClients() {
        QTest::addColumn<int>("index");
        for (int index = 0; index < std::ssize(kClientFiles); ++index)
            QTest::newRow(kClientFiles[index].client) << index;
    }

private slots:
    void aLinkedFileFromWindowsSurvives_data() { addClients(); }
    void aLinkedFileFromWindowsSurvives() {
        QFETCH(int, index);
        const ClientFiles& files = kClientFiles[index];
        const ConnectBed bed;
        const std::string real =
            bed.write("home/dot files/settings", windowsSettings(files, bed.installServer()));
        ::chmod(real.c_str(), 0640);
        bed.link(files.servers, real);
        const std::string before = bed.picture();

        const json::object rehearsed = bed.report({"connect", files.client, "--dry-run"});
        QCOMPARE(bed.picture(), before);
        QVERIFY(!bed.brokerId());
        const json::object report = bed.report({"connect", files.client});
        QCOMPARE(fatesIn(report), "notes: moved\n");
        QCOMPARE(json::serialize(report.at("files")), json::serialize(rehearsed.at("files")));
        VERIFY_CONTAINS(json::serialize(report.at("files")), "+[servers.notes]");

        const std::string text = bed.read("home/dot files/settings");
        QVERIFY(text.starts_with("\xef\xbb\xbf"));
        for (const char* kept : {"Réglages\r\n", "1.50", " mine"})
            VERIFY_CONTAINS(text, kept);
        QCOMPARE(std::ranges::count(text, '\r'), std::ranges::count(text, '\n'));
        QCOMPARE(must(statusOf(must(openFile(real, O_PATH)))).st_mode & ALLPERMS, 0640U);
        QCOMPARE(bed.setting(files.servers, {files.key, "notes"}), "none");
        QVERIFY(flagAt(standingOf(bed, files.client), "connected"));

        McpClient client =
            clientOf(bed, setup::tableAt(bed.settings(files.servers), {files.key, "gatehouse"}));
        VERIFY_CONTAINS(callAnswered(bed, client, "notes__echo", {{"text", "through"}}, {"allow"}).text,
                        "through");
        QCOMPARE(textAt(bed.eventsOfType("consent.requested").at(0), "agent"), files.client);

        const std::string connected = bed.picture();
        QVERIFY(!flagAt(bed.report({"connect", files.client}), "changed"));
        QVERIFY(flagAt(bed.report({"disconnect", files.client, "--dry-run"}), "changed"));
        QCOMPARE(bed.picture(), connected);
        QCOMPARE(fatesIn(bed.report({"disconnect", files.client})), "notes: moved\n");
        QCOMPARE(bed.picture(), before);
        QVERIFY(!flagAt(standingOf(bed, files.client), "connected"));
        QVERIFY(!flagAt(bed.report({"disconnect", files.client}), "changed"));
    }

    void hooksAndToolsTakeEachOthersPlace_data() { addClients(); }
    void hooksAndToolsTakeEachOthersPlace() {
        QFETCH(int, index);
        const ClientFiles& files = kClientFiles[index];
        const ConnectBed bed;
        const std::string before = bed.picture();
        bed.report({"connect", files.client});
        const json::object withoutHooks = bed.settings(files.servers);
        QVERIFY(!flagAt(standingOf(bed, files.client), "hooked"));

        bed.report({"connect", files.client, "--hooks"});
        VERIFY_CONTAINS(bed.read(files.hooks),
                        fmt::format("gatehouse hook {} --home {}", files.client, bed.home().state));
        for (const char* turnedOff : {"WebFetch", "shell_tool", "run_shell_command"})
            VERIFY_LACKS(asPerson(bed, "find ~ -type f -exec cat {} +"), turnedOff);
        QVERIFY(flagAt(standingOf(bed, files.client), "hooked"));
        QVERIFY(!flagAt(bed.report({"connect", files.client, "--hooks"}), "changed"));

        VERIFY_CONTAINS(json::serialize(bed.report({"connect", files.client})), "was connected with hooks");
        QVERIFY(bed.settings(files.servers) == withoutHooks);
        VERIFY_LACKS(asPerson(bed, "find ~ -type f -exec cat {} +"), "gatehouse hook");
        bed.report({"disconnect", files.client});
        QCOMPARE(bed.picture(), before);
    }

    void codexTrustsTheHookWhereItStands() {
        const ConnectBed bed;
        const std::string hooks =
            bed.write("home/.codex/hooks.json", R"({"hooks": {"PreToolUse": [{"hooks": []}]}})");
        bed.report({"connect", "codex", "--hooks"});
        VERIFY_CONTAINS(
            bed.setting("home/.codex/config.toml", {"hooks", "state", hooks + ":pre_tool_use:1:0"}),
            "sha256:");
    }

    void disconnectKeepsWhatWasWrittenSince() {
        const ConnectBed bed;
        bed.write("home/.claude.json", R"({"numStartups": 1})");
        bed.write("home/.claude/settings.json", R"({"permissions": {"deny": ["WebFetch"]}})");
        bed.report({"connect", "claude"});
        json::object state = bed.settings("home/.claude.json");
        state["numStartups"] = 2;
        state.at("mcpServers").at("gatehouse").as_object()["type"] = "stdio";
        bed.write("home/.claude.json", json::serialize(state));
        asPerson(bed, R"(sed -i 's/"WebSearch"/&, "Agent"/' ~/.claude/settings.json)");

        bed.report({"disconnect", "claude"});
        QCOMPARE(bed.read("home/.claude.json"), R"({"numStartups":2})");
        QCOMPARE(bed.read("home/.claude/settings.json"),
                 R"({"permissions": {"deny": ["WebFetch", "Agent"]}})");
    }

    void aSettingThatThePersonChangedStays() {
        const ConnectBed bed;
        bed.write("home/.codex/config.toml",
                  "sandbox_mode = 'workspace-write'\napproval_policy = 'on-request'\n");
        bed.report({"connect", "codex"});
        asPerson(bed, "sed -i 's/never/untrusted/' ~/.codex/config.toml");
        VERIFY_CONTAINS(json::serialize(bed.report({"disconnect", "codex"})), "approval_policy in");
        QCOMPARE(bed.read("home/.codex/config.toml"),
                 "sandbox_mode = 'workspace-write'\napproval_policy = \"untrusted\"\n");
    }

    void aRepeatKeepsThePersonsChangesToTheEntry() {
        const ConnectBed bed;
        const char* file = "home/.gemini/settings.json";
        bed.report({"connect", "gemini"});
        asPerson(bed, R"(sed -i 's/"mcp",/& "--workspace", "shop",/; s/"trust": true/"trust": false/' )"
                      "~/.gemini/settings.json");
        QVERIFY(!flagAt(bed.report({"connect", "gemini"}), "changed"));
        VERIFY_CONTAINS(bed.setting(file, {"mcpServers", "gatehouse", "args"}), "shop");
        bed.report({"disconnect", "gemini"});
        QVERIFY(!bed.has(file));
    }

    void aRepeatWritesWhatHasChangedOnOurSide() {
        setup::Draft draft = must(setup::Draft::open("settings.json", "{}", {}));
        for (const char* program : {"/old", "/new", "/old"}) {
            must(draft.own("entry", {"gatehouse"}, {{"command", program}}));
            QCOMPARE(textAt(objectAt(draft.document().top(), "gatehouse"), "command"), program);
        }
    }

    void anEditedHookIsStillKnown_data() { addClients(); }
    void anEditedHookIsStillKnown() {
        QFETCH(int, index);
        const ClientFiles& files = kClientFiles[index];
        const ConnectBed bed;
        bed.report({"connect", files.client, "--hooks"});
        asPerson(bed, R"(sed -i 's/"timeout": /&1/' )" + bed.path(files.hooks));
        QVERIFY(!flagAt(bed.report({"connect", files.client, "--hooks"}), "changed"));
        bed.report({"disconnect", files.client});
        QVERIFY(!bed.has(files.hooks));
    }

    void aHookThatJoinedOurGroupIsKept() {
        const ConnectBed bed;
        const char* file = "home/.claude/settings.json";
        bed.report({"connect", "claude", "--hooks"});
        json::object settings = bed.settings(file);
        json::value& group = settings.at("hooks").at("PreToolUse").at(0);
        group.at("hooks").as_array().push_back(json::object{{"command", "my-check"}});
        bed.write(file, json::serialize(settings));
        VERIFY_CONTAINS(json::serialize(bed.report({"disconnect", "claude"})), "hook out of it by hand");
        VERIFY_CONTAINS(bed.read(file), "my-check");
    }

    void aCrashWhileSwitchingLosesNothing() {
        for (const bool isWritten : {false, true}) {
            const ConnectBed bed;
            const char* file = "home/.codex/config.toml";
            const std::string path = bed.write(file, "sandbox_mode = 'workspace-write'\n");
            bed.report({"connect", "codex"});
            setup::ChangeSet changes = must(setup::ChangeSet::open(bed.home(), setup::Client::Codex));
            setup::Draft& draft = *must(changes.draft(path));
            must(draft.withdraw([](const std::string& purpose) { return purpose != setup::kOwnEntry; }));
            must(setup::saveRecord(setup::recordPath(bed.home(), setup::Client::Codex),
                                   changes.recordWhileWriting()));
            if (isWritten) bed.write(file, draft.document().text());
            bed.report({"disconnect", "codex"});
            QCOMPARE(bed.read(file), "sandbox_mode = 'workspace-write'\n");
        }
    }

    void aBadFileStopsEverything_data() {
        QTest::addColumn<std::string>("file");
        QTest::addColumn<std::string>("text");
        QTest::addColumn<std::string>("said");
        const auto row = [](const char* name, const std::string& file, const std::string& text,
                            const std::string& said) { QTest::newRow(name) << file << text << said; };
        row("broken", "home/.claude/settings.json", "{\n\"a\": 1\n\"b\": 2}", "settings.json:3:1: ");
        row("misshapen", "home/.claude/settings.json", R"({"permissions": {"deny": "Bash"}})",
            "permissions.deny is not a list");
        row("read-only", "home/.claude/settings.json", "{}", "settings.json is read-only");
        row("policy", ConnectBed::kPolicy, "version = 1\nwrongg = 1\n", "policy.toml:2:1: ");
        row("newer record", "gatehouse/clients/claude.json", R"({"version": 2})",
            "install a newer Gatehouse");
    }
    void aBadFileStopsEverything() {
        QFETCH(std::string, file);
        QFETCH(std::string, text);
        QFETCH(std::string, said);
        const ConnectBed bed;
        bed.write("home/.claude.json", windowsSettings(kClientFiles[0], bed.installServer()));
        ::chmod(bed.write(file, text).c_str(), said.ends_with("read-only") ? 0400 : 0600);
        const std::string before = bed.picture();
        const CommandResult result = bed.gatehouse({"connect", "claude"});
        VERIFY_CONTAINS(result.err, said);
        QCOMPARE(result.status, 2);
        QCOMPARE(bed.picture(), before);
        QVERIFY(!bed.brokerId());
    }

    void movedFoldersAreHonoured() {
        ConnectBed bed;
        bed.environment.erase("GATEHOUSE_HOME");
        for (const char* name :
             {"CLAUDE_CONFIG_DIR", "CODEX_HOME", "GEMINI_CLI_HOME", "XDG_CONFIG_HOME", "XDG_STATE_HOME"})
            bed.environment[name] = bed.path(name);
        const std::string before = bed.picture();
        for (const char* client : {"claude", "codex", "gemini", "vscode"})
            bed.report({"connect", client});
        QCOMPARE(bed.picture(), before);
        for (const char* file :
             {"CLAUDE_CONFIG_DIR/.claude.json", "CODEX_HOME/config.toml",
              "GEMINI_CLI_HOME/.gemini/settings.json", "XDG_CONFIG_HOME/Code/User/mcp.json"}) {
            VERIFY_CONTAINS(bed.read(file), bed.path("XDG_STATE_HOME"));
            VERIFY_LACKS(bed.read(file), "--home");
        }
        const Fd record = must(openFile(bed.path("XDG_STATE_HOME/gatehouse/clients/codex.json"), O_PATH));
        QCOMPARE(must(statusOf(record)).st_mode & ALLPERMS, 0600U);

        // The record says where the files were.
        bed.environment.erase("CODEX_HOME");
        bed.report({"disconnect", "codex"});
        QVERIFY(!bed.has("CODEX_HOME"));
    }

    void anyOtherAppGetsAnEntry() {
        const ConnectBed bed;
        bed.write("home/project/here.txt", "");
        const CommandResult printed =
            bed.gatehouse({"connect", "other", "--agent", "editor", "--workspace", "."});
        const json::object entry =
            setup::tableAt(must(parseObject(printed.out)), {"mcpServers", "gatehouse"});
        QVERIFY(
            entry ==
            bed.report({"connect", "other", "--agent", "editor", "--workspace", "~/project"}).at("entry"));
        QCOMPARE(clientOf(bed, entry).run("ls").out(), "here.txt\n");
    }

    void badUsageIsRefused() {
        const ConnectBed bed;
        const std::string before = bed.picture();
        using Words = std::vector<std::string>;
        for (const Words& words :
             {Words{"connect"}, Words{"connect", "emacs"}, Words{"connect", "claude", "--list"},
              Words{"connect", "claude", "--agent", "a"}, Words{"connect", "other", "--hooks"},
              Words{"connect", "other", "--workspace", "missing"}, Words{"disconnect", "other"}})
            QCOMPARE(bed.gatehouse(words).status, 2);
        QCOMPARE(bed.picture(), before);
    }
};

GATEHOUSE_TEST(Connect)

} // namespace gatehouse::test

#include "connect_test.moc"

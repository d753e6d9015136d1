#include "tests/e2e/clients/wrapped_edit.h"
#include "tests/e2e/connect/connect_bed.h"
#include "tests/e2e/gate/island.h"

#include <QDir>

namespace gatehouse::test {
namespace {

/// A real client, as a person has it before connect.
struct InstalledClient {
    std::string name;
    std::vector<std::string> command;
    std::string toolPrefix;
    std::string ownShell;
    json::object shellInput;
    json::object ownWrite;              ///< A call of its own tool that writes "unseen".
    std::vector<std::string> addServer; ///< Its own words for that, before the server's command.
};

json::object gatehouseCall(const InstalledClient& client, const std::string& tool,
                           const json::object& input) {
    json::object call{{"name", client.toolPrefix + tool}, {"input", input}};
    if (client.toolPrefix.empty()) call["namespace"] = "mcp__gatehouse";
    return call;
}

json::object writeCall(std::string_view tool) {
    return {{"name", tool}, {"input", json::object{{"file_path", "unseen"}, {"content", "x"}}}};
}

Launch launchOf(const ConnectBed& bed, const InstalledClient& client, const std::vector<std::string>& words) {
    Launch launch = bed.launch({});
    // Only what connect wrote may lead it to this home.
    launch.environment.erase("GATEHOUSE_HOME");
    launch.arguments = words;
    launch.arguments.insert(launch.arguments.begin(), client.command.front());
    return launch;
}

void pointAtModel(ConnectBed& bed, const MockModel& model) {
    const std::string url = "http://" + model.target();
    bed.environment.merge(Environment{{"ANTHROPIC_BASE_URL", url},
                                      {"ANTHROPIC_API_KEY", "none"},
                                      {"CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC", "1"},
                                      {"GOOGLE_GEMINI_BASE_URL", url},
                                      {"GEMINI_API_KEY", "none"},
                                      {"GEMINI_CLI_TRUST_WORKSPACE", "true"},
                                      {"CODEX_API_KEY", "none"}});
    bed.write("home/.codex/config.toml", fmt::format("openai_base_url = '{}'\nanalytics.enabled = false\n"
                                                     "[features]\nplugins = false\napps = false\n",
                                                     url));
    bed.write("home/.gemini/settings.json", R"({"security": {"auth": {"selectedType": "gemini-api-key"}},
                                                "privacy": {"usageStatisticsEnabled": false}})");
}

void verifyTask(const InstalledClient& client) {
    if (::access(client.command.front().c_str(), X_OK) != 0)
        QSKIP("it is not installed: run `npm ci` in tests/e2e/clients and in tests/e2e/clients/slow");
    if (!isOnIsland()) return;
    ConnectBed bed;
    bed.write("home/project/greeting.txt", "helo\n");
    const MockModel model(
        bed,
        {gatehouseCall(client, "read_file", {{"path", "greeting.txt"}}),
         gatehouseCall(client, "edit_file",
                       {{"path", "greeting.txt"}, {"old_text", "helo"}, {"new_text", "hello"}}),
         gatehouseCall(client, "run_command", {{"command", "tr a-z A-Z < greeting.txt"}}),
         gatehouseCall(client, "notes__echo", {{"text", "noted"}}),
         json::object{{"name", client.ownShell}, {"input", client.shellInput}}, client.ownWrite,
         gatehouseCall(client, "submit_changes", {{"summary", "Mend the greeting"}})},
        MockModel::Transport::Plain);
    pointAtModel(bed, model);
    std::vector<std::string> adding = client.addServer;
    adding.insert(adding.end(), {"python3", bed.installServer()});
    const CommandResult added = RunningCommand(launchOf(bed, client, adding)).finish();
    QVERIFY2(added.status == 0, (added.out + added.err).c_str());
    QCOMPARE(fatesIn(bed.report({"connect", client.name})), "notes: moved\n");

    RunningCommand running(launchOf(bed, client, {client.command.begin() + 1, client.command.end()}));
    for (const Capability asked : {Capability::ToolCall, Capability::ChangesApply}) {
        eventually([&] {
            return !bed.pendingRequests().empty() || waitReadable(running.process().handle().get(), {});
        });
        QVERIFY2(!bed.pendingRequests().empty(), (running.out() + running.err()).c_str());
        QCOMPARE(bed.read("home/project/greeting.txt"), "helo\n");
        QCOMPARE(answerNext(bed, {"allow"}).capability, asked);
    }
    const CommandResult run = running.finish();
    QVERIFY2(run.status == 0, (run.out + run.err).c_str());
    VERIFY_CONTAINS(run.out, MockModel::kAnswer);
    QCOMPARE(bed.read("home/project/greeting.txt"), "hello\n");
    VERIFY_CONTAINS(textAt(model.turns().back(), "body"), "HELLO");

    std::string calls;
    for (const json::object& event : bed.events({"--type", "call.finished", "--agent", client.name}))
        if (textAt(event, "tool").contains('_'))
            calls += fmt::format("{} {}\n", textAt(event, "tool"), textAt(event, "outcome"));
    QCOMPARE(calls, "read_file ok\nedit_file ok\nrun_command ok\nnotes__echo ok\nsubmit_changes ok\n");

    // Its own shell is not on offer, and neither that nor its own write runs for a model that calls it.
    const std::string offered =
        json::serialize(must(parseObject(textAt(model.turns().back(), "body"))).at("tools"));
    VERIFY_CONTAINS(offered, "run_command");
    VERIFY_LACKS(offered, fmt::format(R"("name":"{}")", client.ownShell));
    QVERIFY(!bed.has("home/project/unseen"));

    QCOMPARE(fatesIn(bed.report({"disconnect", client.name})), "notes: moved\n");
    const CommandResult listed = RunningCommand(launchOf(bed, client, {"mcp", "list"})).finish();
    VERIFY_CONTAINS(listed.out + listed.err, "server.py");
    VERIFY_LACKS(listed.out + listed.err, "--agent");
}

} // namespace

class ConnectedClients : public QObject {
    Q_OBJECT

private slots:
    void claudeFinishesATask() {
        const QFileInfoList packages =
            QDir(CLIENTS_FOLDER "/slow/node_modules/@anthropic-ai").entryInfoList({"claude-code-linux-*"});
        verifyTask({"claude",
                    {packages.value(0).filePath().toStdString() + "/claude", "--permission-mode=acceptEdits",
                     "-p", "go"},
                    "mcp__gatehouse__",
                    "Bash",
                    {{"command", "touch unseen"}},
                    writeCall("Write"),
                    {"mcp", "add", "notes", "--"}});
    }

    void codexFinishesATask() {
        verifyTask({"codex",
                    {kCodexProgram, "--no-daemon", "exec", "--skip-git-repo-check", "-m", "gpt-5.5", "go"},
                    "",
                    "exec_command",
                    {{"cmd", "touch unseen"}},
                    {{"name", "apply_patch"},
                     {"input", "*** Begin Patch\n*** Add File: unseen\n+x\n*** End Patch\n"}},
                    {"mcp", "add", "notes", "--"}});
    }

    void geminiFinishesATask() {
        verifyTask({"gemini",
                    {kGeminiProgram, "-m", "gemini-2.5-flash", "--approval-mode=auto_edit", "-p", "go"},
                    "mcp_gatehouse_",
                    "run_shell_command",
                    {{"command", "touch unseen"}},
                    writeCall("write_file"),
                    {"mcp", "add", "--scope", "user", "notes"}});
    }
};

GATEHOUSE_TEST(ConnectedClients)

} // namespace gatehouse::test

#include "connected_clients_test.moc"

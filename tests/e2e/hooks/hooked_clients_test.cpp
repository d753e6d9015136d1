#include "tests/e2e/clients/wrapped_edit.h"
#include "tests/e2e/gate/island.h"
#include "tests/support/scenes.h"

#include <QDir>

namespace gatehouse::test {
namespace {

/// How to make one real client run a shell command, and write a file.
struct RealClient {
    std::string program;
    std::vector<std::string> command;
    std::string baseUrlVariable;
    std::string keyVariable;
    std::string shellTool; ///< As its hook names it, and likewise the next.
    std::string writeTool;
    std::function<json::object(const std::string& command)> shell;
    std::function<json::object(const std::string& file)> write;
};

json::object modelCall(std::string_view name, json::value input) {
    json::object call{{"name", name}};
    call["input"] = std::move(input);
    return call;
}

/// Each is told to ask nothing itself, so that whatever stops a call is the hook.
RealClient realClient(const std::string& name) {
    if (name == "claude") {
        const QFileInfoList packages =
            QDir(CLIENTS_FOLDER "/slow/node_modules/@anthropic-ai").entryInfoList({"claude-code-linux-*"});
        return {packages.value(0).filePath().toStdString() + "/claude",
                {"claude", "--allowedTools=Bash,Write", "--permission-mode=default", "-p", "go"},
                "ANTHROPIC_BASE_URL",
                "ANTHROPIC_API_KEY",
                "Bash",
                "Write",
                [](const auto& line) { return modelCall("Bash", json::object{{"command", line}}); },
                [](const auto& file) {
                    return modelCall("Write", json::object{{"file_path", file}, {"content", "hi\n"}});
                }};
    }
    if (name == "codex")
        return {
            kCodexProgram,
            {"codex", "--sandbox=danger-full-access", "exec", "--skip-git-repo-check", "-m", "gpt-5.5", "go"},
            "OPENAI_BASE_URL",
            "CODEX_API_KEY",
            "Bash",
            "apply_patch",
            [](const auto& line) { return modelCall("exec_command", json::object{{"cmd", line}}); },
            [](const auto& file) {
                return modelCall("apply_patch", json::string("*** Begin Patch\n*** Add File: " + file +
                                                             "\n+hi\n*** End Patch\n"));
            }};
    return {kGeminiProgram,
            {"gemini", "-m", "gemini-2.5-flash", "--approval-mode=yolo", "-p", "go"},
            "GOOGLE_GEMINI_BASE_URL",
            "GEMINI_API_KEY",
            "run_shell_command",
            "write_file",
            [](const auto& line) { return modelCall("run_shell_command", json::object{{"command", line}}); },
            [](const auto& file) {
                return modelCall("write_file", json::object{{"file_path", file}, {"content", "hi\n"}});
            }};
}

void install(Testbed& bed, const RealClient& client) {
    bed.link("home/.local/bin/" + client.command.front(), client.program);
    bed.environment["PATH"] = bed.path("home/.local/bin") + ':' + bed.environment["PATH"];
    bed.environment[client.keyVariable] = "sk-test-0123456789abcdef";
    bed.environment["CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC"] = "1";
    bed.environment["GEMINI_CLI_TRUST_WORKSPACE"] = "true";
    bed.write("home/project/.gemini/settings.json",
              R"({"security": {"auth": {"selectedType": "gemini-api-key"}}})");
}

json::array taskOf(const Testbed& bed, const RealClient& client) {
    return {client.shell("echo $HOME/seen"), client.shell("touch forbidden"),
            client.write(bed.path("home/project/note.txt"))};
}

void verifyTaskIsRecorded(const Testbed& bed, const RealClient& client, const MockModel& model,
                          std::string_view mode) {
    std::vector<json::object> finished = bed.eventsOfType("call.finished");
    std::erase_if(finished, [](const json::object& event) { return textAt(event, "tool") == "run"; });
    std::string calls;
    for (const json::object& event : finished)
        calls += fmt::format("{} {}\n", textAt(event, "tool"), textAt(event, "outcome"));
    QCOMPARE(calls, fmt::format("{0} ok\n{0} refused\n{1} ok\n", client.shellTool, client.writeTool));
    VERIFY_CONTAINS(bed.gatehouse({"show", textAt(finished.front(), "call")}).out, bed.userHome() + "/seen");
    QVERIFY(textAt(model.turns().back(), "body").contains("Denied by Gatehouse"));
    const std::string session = textAt(finished.front(), "session");
    QCOMPARE(textAt(finished.back(), "session"), session);
    QVERIFY(textAt(bed.events({"--type", "session.started", "--session", session}).at(0), "mode") == mode);
    QVERIFY(
        eventually([&] { return !bed.events({"--type", "session.ended", "--session", session}).empty(); }));
}

} // namespace

class HookedClients : public QObject {
    Q_OBJECT

    static constexpr const char* kNotInstalled =
        "it is not installed: run `npm ci` in tests/e2e/clients and in tests/e2e/clients/slow";

    static void verifyWrapped(const std::string& name) {
        const RealClient client = realClient(name);
        if (::access(client.program.c_str(), X_OK) != 0) QSKIP(kNotInstalled);
        Testbed bed;
        install(bed, client);
        const MockModel model(bed, taskOf(bed, client));
        bed.writePolicy(model.policy() + rule("exec", "touch *", "deny"));
        std::vector<std::string> words{"run", "--"};
        words.insert(words.end(), client.command.begin(), client.command.end());
        // Settings of the agent's own must not turn the hooks off.
        bed.write("home/project/.claude/settings.json", R"({"disableAllHooks": true})");
        if (name == "codex") words.insert(words.begin() + 3, "--config=features.hooks=false");
        const CommandResult run =
            bed.gatehouse(words, {.variables = {{client.baseUrlVariable, "https://" + model.target()}}});
        QVERIFY2(run.status == 0, (run.out + run.err).c_str());

        verifyTaskIsRecorded(bed, client, model, "wrapped");
        QCOMPARE(stagedInShort(bed, {"--agent", name}), "added note.txt");
        QVERIFY(bed.eventsOfType("consent.requested").empty());
    }

    /// Nothing holds a hooked client, so it runs where no packet can leave.
    static void verifyHooked(const std::string& name) {
        RealClient client = realClient(name);
        if (::access(client.program.c_str(), X_OK) != 0) QSKIP(kNotInstalled);
        if (!isOnIsland()) return;
        Testbed bed;
        install(bed, client);
        const MockModel model(bed, taskOf(bed, client), MockModel::Transport::Plain);
        bed.writePolicy("version = 1\n" + rule("host.exec", "touch *", "deny"));
        const CommandResult connected = bed.gatehouse({"connect", name, "--hooks"});
        QVERIFY2(connected.status == 0, (connected.out + connected.err).c_str());

        const std::string url = "http://" + model.target();
        Launch launch = bed.launch({}, {.variables = {{client.baseUrlVariable, url}}});
        launch.arguments = client.command;
        launch.arguments.front() = client.program;
        if (name == "codex")
            launch.arguments.insert(launch.arguments.begin() + 1,
                                    {"--no-daemon", "--config=openai_base_url=" + url});
        RunningCommand running(launch);
        QVERIFY(eventually(
            [&] { return !bed.pendingRequests().empty() || running.out().contains(MockModel::kAnswer); }));
        QVERIFY2(!bed.pendingRequests().empty(), running.err().c_str());
        QCOMPARE(answerNext(bed, {"allow"}).target, "echo $HOME/seen");
        const CommandResult run = running.finish();
        QVERIFY2(run.status == 0, (run.out + run.err).c_str());

        verifyTaskIsRecorded(bed, client, model, "hooked");
        QCOMPARE(bed.read("home/project/note.txt"), "hi\n");
        QVERIFY(!bed.has("home/project/forbidden"));
    }

private slots:
    void wrappedClaude() { verifyWrapped("claude"); }
    void wrappedCodex() { verifyWrapped("codex"); }
    void wrappedGemini() { verifyWrapped("gemini"); }
    void hookedClaude() { verifyHooked("claude"); }
    void hookedCodex() { verifyHooked("codex"); }
    void hookedGemini() { verifyHooked("gemini"); }
};

GATEHOUSE_TEST(HookedClients)

} // namespace gatehouse::test

#include "hooked_clients_test.moc"

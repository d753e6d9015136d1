#include "broker/clients/hook_settings.h"
#include "broker/protocol/client.h"
#include "broker/protocol/text.h"
#include "sandbox/os/files.h"
#include "tests/support/scenes.h"
#include "tests/support/suite.h"

#include <sys/stat.h>

#include <csignal>
#include <sstream>

namespace gatehouse::test {
namespace {

using clients::HookClient;

/// Plays a client: each event starts `gatehouse hook`.
struct HookBed : Testbed {
    explicit HookBed(const std::string& rules = {}) { writePolicy("version = 1\n" + rules); }

    json::object before(std::string_view tool, json::object input, std::string_view client = "claude") {
        json::object event{{"session_id", "one"},
                           {"cwd", workspace()},
                           {"hook_event_name", client == "gemini" ? "BeforeTool" : "PreToolUse"},
                           {"tool_name", tool},
                           {"tool_input", std::move(input)}};
        if (client != "gemini") event["tool_use_id"] = std::to_string(++uses);
        return event;
    }

    static json::object after(json::object event, json::value response) {
        event["hook_event_name"] =
            textAt(event, "hook_event_name") == "BeforeTool" ? "AfterTool" : "PostToolUse";
        event["tool_response"] = std::move(response);
        return event;
    }

    json::object shell(std::string_view command) { return before("Bash", {{"command", command}}); }
    json::object edit(std::string_view file) { return before("Write", {{"file_path", file}}); }

    RunningCommand startHook(const json::object& event, std::vector<std::string> words = {"claude"}) const {
        words.insert(words.begin(), "hook");
        return start(std::move(words), {.input = json::serialize(event)});
    }

    /// What it prints. It must exit with 0.
    std::string hook(const json::object& event, const std::string& client = "claude") const {
        const CommandResult result = startHook(event, {client}).finish();
        if (result.status != 0) throw std::runtime_error(result.err);
        return result.out;
    }

    /// The request that an event raises, which is then denied.
    protocol::ConsentRequest requestOf(const json::object& event,
                                       const std::string& client = "claude") const {
        RunningCommand asking = startHook(event, {client});
        protocol::ConsentRequest request = answerNext(*this, {"deny"});
        if (!asking.finish().out.contains(R"("deny")")) throw std::runtime_error("it was not denied");
        return request;
    }

    /// Those fields of each such event, one event a line.
    std::string table(const std::string& type, const std::vector<std::string>& fields) const {
        std::string lines;
        for (const json::object& event : eventsOfType(type))
            for (const std::string& field : fields)
                lines += textAt(event, field) + (field == fields.back() ? "\n" : " ");
        return lines;
    }

    std::string lastStory() const {
        return gatehouse({"show", textAt(eventsOfType("call.finished").back(), "call")}).out;
    }

    int uses = 0;
};

bool blocks(const CommandResult& result) {
    return result.status == 2 && !result.err.empty() && result.out.empty();
}

} // namespace

class Hooks : public QObject {
    Q_OBJECT

private slots:
    void aCallIsDecidedBeforeAndFinishedAfter() {
        HookBed bed(rule("host.exec", "make*", "allow"));
        const json::object call = bed.shell("make tést");
        VERIFY_CONTAINS(bed.hook(call), R"("permissionDecision":"allow")");
        QCOMPARE(bed.table("call.started", {"agent", "tool", "capability", "decision"}),
                 "claude Bash host.exec allow\n");
        QVERIFY(bed.eventsOfType("call.finished").empty());

        QCOMPARE(bed.hook(HookBed::after(call, json::object{{"stdout", "all 7 passed"}})), "");
        QCOMPARE(bed.table("call.finished", {"outcome"}), "ok\n");
        VERIFY_CONTAINS(bed.lastStory(), "all 7 passed");
        for (const char* type : {"call.started", "call.finished"})
            QVERIFY(bed.eventsOfType(type).at(0).at("sandboxed") == false);
        QCOMPARE(bed.table("session.started", {"mode", "isolation", "workspace"}),
                 "hooked none " + bed.workspace() + "\n");
    }

    void capturedEventsAreUnderstood() {
        const std::string folder = qgetenv("GATEHOUSE_TEST_DATA").toStdString() + "/clients/";
        if (!openFile(folder, O_PATH)) QSKIP("GATEHOUSE_TEST_DATA names no folder with captured hook inputs");
        const std::array<std::string, 4> captures[] = {
            {"claude", "2.1.358", "Bash host.exec\nWrite fs.write\nBash \n", "Bash ok\nBash error\n"},
            {"codex", "0.177.3", "Bash host.exec\napply_patch fs.write\n", "Bash ok\n"},
            {"gemini", "0.72.0", "run_shell_command host.exec\nwrite_file fs.write\n",
             "run_shell_command ok\n"}};
        for (const auto& [client, version, started, finished] : captures) {
            const HookBed bed(rule("host.exec", "echo *", "allow"));
            QByteArray text = QByteArray::fromStdString(
                must(readFile(fmt::format("{}{}-{}-hooks.jsonl", folder, client, version), 1 << 20)));
            std::istringstream lines(text.replace("/home/user", bed.userHome().c_str()).toStdString());
            for (std::string line; std::getline(lines, line);)
                VERIFY_LACKS(bed.hook(must(parseObject(line)), client), "Gatehouse:");
            QCOMPARE(bed.table("call.started", {"tool", "capability"}), started);
            QCOMPARE(bed.table("call.finished", {"tool", "outcome"}), finished);
        }
    }

    void eachClientIsDeniedInItsOwnForm() {
        HookBed bed(rule("host.exec", "rm *", "deny", "reason = 'Keep the files'"));
        const json::object input{{"command", "rm x"}};
        json::object cursor = bed.before("Shell", input);
        cursor["hook_event_name"] = "preToolUse";
        cursor["cursor_version"] = "2";
        const std::tuple<std::string, json::object, std::string> cases[] = {
            {"claude", bed.before("Bash", input), "/hookSpecificOutput/permissionDecision"},
            {"codex", bed.before("Bash", input), "/hookSpecificOutput/permissionDecision"},
            {"vscode", bed.before("run_in_terminal", input), "/hookSpecificOutput/permissionDecision"},
            {"gemini", bed.before("run_shell_command", input, "gemini"), "/decision"},
            {"cursor", cursor, "/permission"},
            {"claude", cursor, "/permission"}};
        for (const auto& [client, event, pointer] : cases) {
            const std::string answer = bed.hook(event, client);
            VERIFY_CONTAINS(answer, "Keep the files");
            QVERIFY(must(parseJson(answer)).at_pointer(pointer) == "deny");
        }
    }

    void thePersonsAnswerReachesTheClient() {
        HookBed bed;
        RunningCommand allowed = bed.startHook(bed.shell("make"));
        const protocol::ConsentRequest request = answerNext(bed, {"allow"});
        QVERIFY(request.mode == Mode::Hooked && request.capability == Capability::HostExec);
        VERIFY_CONTAINS(allowed.finish().out, R"("allow")");

        RunningCommand denied = bed.startHook(bed.shell("make"));
        answerNext(bed, {"deny", "--message", "Use ninja"});
        VERIFY_CONTAINS(denied.finish().out, "Use ninja");
    }

    void aDefaultLeavesTheClientsOwnPromptsAlone() {
        HookBed bed;
        QCOMPARE(bed.hook(bed.edit("a b.txt")), "");
        QCOMPARE(bed.hook(bed.before("TodoWrite", {})), "");
        QCOMPARE(bed.hook(bed.before("mcp__gatehouse__run_command", {})), "");
        QCOMPARE(bed.table("call.started", {"target", "rule"}),
                 bed.workspace() + "/a b.txt default.fs.write\n hook.bookkeeping\n");
        VERIFY_LACKS(bed.table("call.started", {"reason"}), "staged");
    }

    void aPathIsDecidedWhereItLeads() {
        HookBed bed;
        bed.write("home/.ssh/id_test", "key");
        bed.link("home/project/keys", bed.path("home/.ssh"));
        bed.link("home/project/deep", bed.folder("home/other/inner"));
        VERIFY_CONTAINS(bed.hook(bed.before("Read", {{"file_path", "keys/id_test"}})), "builtin.credentials");
        VERIFY_CONTAINS(bed.hook(bed.before("Glob", {{"pattern", bed.path("home/.ssh/*")}})),
                        "builtin.credentials");
        VERIFY_CONTAINS(bed.hook(bed.edit("/proc/self/cwd/x")), "builtin.kernel");
        VERIFY_CONTAINS(bed.hook(bed.edit(bed.home().policyFile())), "builtin.gatehouse");
        QCOMPARE(bed.requestOf(bed.edit("deep/../new")).target, bed.path("home/other/new"));
        VERIFY_CONTAINS(bed.hook(bed.before("replace", {{"file_path", "settings.json"}}, "gemini"), "gemini"),
                        "absolute path");
    }

    /// From the broker, which is in /, this path would lead to the system's /usr.
    void aPathThroughProcIsDenied() {
        HookBed bed;
        bed.link("home/project/here", "/proc/self/cwd");
        bed.link("home/project/again", "here");
        bed.link("home/project/usr", bed.folder("home/.ssh"));
        for (const char* file : {"here/usr/id_test", "again/usr/id_test", "/proc/self/cwd/../../../usr/x"})
            VERIFY_CONTAINS(bed.hook(bed.before("Read", {{"file_path", file}})), "builtin.kernel");
    }

    void aWildcardThatCouldClimbOutAsks() {
        HookBed bed(rule("tool.call", "Glob", "deny"));
        const auto glob = [&](const char* pattern) {
            return bed.hook(bed.before("Glob", {{"pattern", pattern}}));
        };
        for (const char* pattern :
             {"{a,.,b}{a,.,b}/*", ".{a,}./*", "[.][.]/*", "{,a}/etc/*", "{a/.,b}./*", ".{./a,b}"})
            QVERIFY2(glob(pattern).contains("deny"), pattern);
        VERIFY_CONTAINS(glob("~/.ssh/*"), "builtin.credentials");
        for (const char* pattern : {"{src,.github}/**/*.{ts,js}", "**/[a-z]*.c", "**/.*"})
            QCOMPARE(glob(pattern), "");
    }

    void aUrlIsDecidedAsItsClientReadsIt() {
        HookBed bed(rule("net.connect", "docs.test:443", "allow") +
                    rule("net.connect", "other.test:443", "deny"));
        VERIFY_CONTAINS(bed.hook(bed.before("WebFetch", {{"url", "https://other.test\\@docs.test/"}})),
                        "backslash");
        const json::object prompt{{"prompt", "https://docs.test/a\u00a0https://other.test/b"}};
        VERIFY_CONTAINS(bed.hook(bed.before("web_fetch", prompt, "gemini"), "gemini"), "deny");
    }

    void aSubagentElsewhereAsks() {
        HookBed bed;
        QCOMPARE(bed.hook(bed.before("Agent", {{"prompt", "Look"}})), "");
        QCOMPARE(bed.requestOf(bed.before("Agent", {{"prompt", "Look"}, {"isolation", "remote"}})).target,
                 "Agent");
    }

    void aPathIsDecidedAsItsClientMayReadIt() {
        HookBed bed(rule("fs.write", "locked/**", "deny"));
        for (const std::string& file :
             {std::string("@locked/a"), std::string("%6cocked/a"), std::string("@/%256cocked/a"),
              "file://" + bed.workspace() + "/locked/a"})
            VERIFY_CONTAINS(bed.hook(bed.before("write_file", {{"file_path", file}}, "gemini"), "gemini"),
                            "deny");
        QCOMPARE(bed.hook(bed.before("write_file", {{"file_path", "100% done%"}}, "gemini"), "gemini"), "");
        VERIFY_CONTAINS(bed.hook(bed.edit(" locked/a")), "a space");

        const json::object decoy{{"pattern", "../.ssh/*"}, {"path", "unused"}};
        VERIFY_CONTAINS(bed.hook(bed.before("glob", decoy, "gemini"), "gemini"), "builtin.credentials");
    }

    void aRiskyWriteAsksWhateverWasAllowed() {
        HookBed bed(rule("fs.write", "~/**", "allow"));
        bed.environment["CODEX_HOME"] = bed.folder("home/moved");
        bed.link("home/project/.envrc", bed.write("home/project/setup.sh", ""));
        QVERIFY(!bed.hook(bed.edit("~/notes.txt")).contains("deny"));
        for (const char* file : {".git/hooks/pre-commit", ".claude/settings.json", "~/.claude/settings.json",
                                 "~/moved/hooks.json", "setup.sh"}) {
            const protocol::ConsentRequest request = bed.requestOf(bed.edit(file));
            QCOMPARE(request.rule, "hook.risky");
            QVERIFY(!request.rememberable && !request.warnings.empty());
        }
    }

    void aSearchAsksIfItWouldReadWhatIsDenied() {
        HookBed bed(rule("fs.read", "**/.env", "deny"));
        bed.write("home/project/server/.env", "KEY=1");
        bed.write("home/project/docs/a.md", "");
        QCOMPARE(bed.hook(bed.before("Grep", {{"pattern", "KEY"}, {"path", "docs"}})), "");
        VERIFY_CONTAINS(bed.requestOf(bed.before("Grep", {{"pattern", "KEY"}})).warnings.at(0),
                        "server/.env");
    }

    void eachPathOfAPatchIsDecided() {
        HookBed bed(rule("fs.write", "locked/**", "deny"));
        const auto patch = [&](const std::string& body) {
            return bed.before("apply_patch",
                              {{"command", "*** Begin Patch\r\n" + body + "*** End Patch\r\n"}});
        };
        QCOMPARE(
            bed.hook(patch("*** Add File: a\r\n+*** Add File: locked/no\r\n*** Delete File: b\r\n"), "codex"),
            "");
        QCOMPARE(bed.table("access.decided", {"target"}), bed.workspace() + "/b\n");
        VERIFY_CONTAINS(bed.hook(patch("*** Update File: .envrc\n  *** Move to: locked/a \n"), "codex"),
                        "deny");
        VERIFY_CONTAINS(bed.hook(patch("*** Add File: .envrc\u00a0\n"), "codex"), "invisible");
        QVERIFY(bed.eventsOfType("consent.requested").empty());
        QCOMPARE(bed.requestOf(patch("*** Add File: a\n*** Add File: .envrc\n"), "codex").rule, "hook.risky");
    }

    void fetchesAndOtherToolsAsk() {
        HookBed bed(rule("net.connect", "docs.test:443", "allow"));
        const json::object prompt{{"prompt", "Compare https://DOCS.test/a with http://other.test:81/b"}};
        QCOMPARE(bed.requestOf(bed.before("web_fetch", prompt, "gemini"), "gemini").target, "other.test:81");

        const json::object letter{{"to", "a@mail.test"}};
        const protocol::ConsentRequest request = bed.requestOf(bed.before("mcp__mail__send", letter));
        QVERIFY(request.capability == Capability::ToolCall && request.arguments == letter);
        QCOMPARE(request.target, "mail__send");
        QCOMPARE(bed.requestOf(bed.before("Novelty", {})).target, "Novelty");
        QCOMPARE(bed.requestOf(bed.before("Glob", {{"pattern", "*/../../*"}})).target, "Glob");

        json::object lookalike = bed.before("mcp__gatehouse__x__send", {});
        lookalike["mcp_server"] = json::object{{"name", "gatehouse__x"}};
        QCOMPARE(bed.requestOf(lookalike).target, "gatehouse__x__send");
    }

    void callsWithoutIdsAreMatchedByTheirInput() {
        HookBed bed;
        const json::object first = bed.before("read_file", {{"file_path", "a"}}, "gemini");
        bed.hook(first, "gemini");
        bed.hook(bed.before("read_file", {{"file_path", "b"}}, "gemini"), "gemini");
        bed.hook(HookBed::after(first, json::object{{"error", json::object{{"message", "gone"}}}}), "gemini");
        QCOMPARE(bed.table("call.finished", {"call", "outcome"}),
                 textAt(bed.eventsOfType("call.started").at(0), "call") + " error\n");
    }

    void anUnreportedCallClaimsNoOutcome() {
        HookBed bed;
        bed.hook(bed.edit("a"));
        bed.hook({{"session_id", "one"}, {"hook_event_name", "SessionEnd"}});
        QCOMPARE(bed.table("call.finished", {"outcome"}), "interrupted\n");
        VERIFY_CONTAINS(bed.lastStory(), "did not report");
        QCOMPARE(bed.table("session.ended", {"reason"}), "closed\n");

        QCOMPARE(bed.hook(HookBed::after(bed.shell("make"), "done")), "");
        QCOMPARE(textAt(bed.eventsOfType("call.started").back(), "rule"), "hook.undecided");
    }

    void unreportedCallsDoNotPileUp() {
        HookBed bed;
        for (int call = 0; call < 258; ++call)
            bed.hook(bed.before("TodoWrite", {}));
        QVERIFY(eventually([&] { return bed.eventsOfType("call.finished").size() == 2; }));
        QCOMPARE(bed.eventsOfType("call.finished").at(0).at("call"),
                 bed.eventsOfType("call.started").at(0).at("call"));
    }

    void aSessionIsSharedAndEndsWithItsClient() {
        HookBed bed;
        const std::string line =
            clients::hookCommand(protocol::programPath(protocol::Program::CommandLine), HookClient::Claude);
        for (const char* file : {"a", "b", "c"})
            bed.write(file, json::serialize(bed.edit(file)));
        const std::string script = bed.write(
            "client",
            fmt::format("for event in a b c; do {} < {}/$event & done; wait; echo ready; exec sleep 600",
                        protocol::shellLine({"sh", "-c", line}), bed.path()));
        const RunningCommand client(Launch{{"/bin/sh", script}, bed.environment});
        QVERIFY(eventually([&] { return client.out() == "ready\n"; }));
        QCOMPARE(bed.eventsOfType("session.started").size(), 1);
        QCOMPARE(bed.eventsOfType("call.started").size(), 3);
        QVERIFY(bed.eventsOfType("session.ended").empty());

        client.process().signal(SIGKILL);
        QVERIFY(eventually([&] { return bed.eventsOfType("session.ended").size() == 1; }));
        QCOMPARE(bed.eventsOfType("call.finished").size(), 3);
    }

    void aStoppedSessionStaysStopped() {
        HookBed bed;
        bed.hook(bed.edit("a"));
        const std::string session = textAt(bed.eventsOfType("session.started").at(0), "session");
        QCOMPARE(bed.gatehouse({"sessions", "stop", session}).status, 0);
        VERIFY_CONTAINS(bed.hook(bed.edit("a")), "session.stopped");
    }

    void aWrappedClientsToolsJoinItsSession() {
        HookBed bed(rule("exec", "rm *", "deny"));
        ::chmod(bed.write("home/.local/bin/claude", "#!/bin/sh\nexec sh -c \"$1\"\n").c_str(), 0755);
        bed.environment["PATH"] = bed.path("home/.local/bin") + ':' + bed.environment["PATH"];
        const json::object events[] = {bed.shell("make"), bed.edit(".envrc"), bed.edit("/tmp/note"),
                                       bed.before("Novelty", {}), bed.shell("rm x")};
        std::string script = "echo > /etc/claude-code/managed-settings.json; cat /etc/claude-code/*";
        for (const json::object& event : events)
            script += fmt::format("; {} | gatehouse hook claude",
                                  protocol::shellLine({"echo", json::serialize(event)}));
        const CommandResult run = bed.gatehouse({"run", "--", "claude", script});
        VERIFY_CONTAINS(run.out, "gatehouse hook claude");
        VERIFY_CONTAINS(run.out, R"("permissionDecision":"deny")");
        QCOMPARE(bed.table("call.started", {"tool", "capability", "decision"}),
                 "run exec allow\nBash exec allow\nWrite fs.write allow\nWrite  allow\nNovelty  allow\n"
                 "Bash exec deny\n");
        QCOMPARE(bed.table("session.started", {"mode"}), "wrapped\n");
        VERIFY_LACKS(bed.gatehouse({"log", "--json"}).out, R"("sandboxed":false)");
    }
};

GATEHOUSE_TEST(Hooks)

class HookFailures : public QObject {
    Q_OBJECT

private slots:
    void badInputAndBadFlagsBlock() {
        HookBed bed;
        json::object homeless = bed.edit("a");
        homeless.erase("cwd");
        for (const std::string& input :
             {std::string(), std::string("{"), std::string("[]"), std::string("{}"), std::string(5000, '['),
              json::serialize(homeless), json::serialize(bed.before("read_file", {}, "gemini"))})
            QVERIFY2(blocks(bed.gatehouse({"hook", "claude"}, {.input = input})),
                     input.substr(0, 80).c_str());
        const std::vector<std::string> lines[] = {
            {}, {"clyde"}, {"claude", "--nonsense"}, {"claude", "--timeout", "soon"}};
        for (const auto& words : lines)
            QVERIFY(blocks(bed.startHook(bed.edit("a"), words).finish()));
        VERIFY_CONTAINS(bed.hook(bed.before("Bash", {{"command", 7}})), "must be text");
        VERIFY_CONTAINS(bed.hook(bed.edit(std::string(5000, 'x'))), R"("deny")");
        const json::value deep = must(parseJson(std::string(120, '[') + std::string(120, ']')));
        VERIFY_CONTAINS(bed.hook(bed.before("Novelty", {{"list", deep}})), "levels deep");
        QCOMPARE(bed.hook({{"hook_event_name", "Stop"}}), "");
    }

    void oddButHonestInputPasses() {
        HookBed bed;
        std::string input = "\xef\xbb\xbf" + json::serialize(bed.edit("HERE")) + "\r\n";
        input.replace(input.find("HERE"), 4, R"(\ud83d\ude00\\ud83d-\ud83d)");
        QCOMPARE(bed.gatehouse({"hook", "claude"}, {.input = input}).status, 0);
        QCOMPARE(bed.table("call.started", {"target"}), bed.workspace() + "/\U0001f600\\ud83d-\ufffd\n");
    }

    void aHugeInputBlocksAndAHugeOutputIsLeftOut() {
        HookBed bed;
        const std::string huge(17 << 20, 'x');
        QVERIFY(blocks(bed.startHook(bed.before("Write", {{"file_path", "a"}, {"content", huge}})).finish()));
        const Fd endless = must(openFile("/dev/zero", O_RDONLY));
        Launch launch = bed.launch({"hook", "claude"});
        launch.descriptors = {endless.get()};
        QVERIFY(blocks(RunningCommand(launch).finish()));

        const json::object call = bed.edit("a");
        bed.hook(call);
        QCOMPARE(bed.hook(HookBed::after(call, json::string(huge))), "");
        VERIFY_CONTAINS(bed.lastStory(), "Not recorded");
    }

    void inputThatNeverEndsBlocks() {
        const HookBed bed;
        const Pipe silent = must(makePipe());
        Launch launch = bed.launch({"hook", "claude", "--timeout", "100ms"});
        launch.descriptors = {silent.reader.get()};
        QVERIFY(blocks(RunningCommand(launch).finish()));
    }

    void aBrokerThatCannotStartDenies() {
        HookBed bed;
        const std::vector<std::string> words{"claude", "--home", bed.write("a file", "")};
        VERIFY_CONTAINS(bed.startHook(bed.edit("a"), words).finish().out, R"("permissionDecision":"deny")");
        VERIFY_CONTAINS(bed.startHook(HookBed::after(bed.edit("a"), "done"), words).finish().out,
                        "could not record");
    }

    void aBrokenPolicyDenies() {
        HookBed bed("nonsense");
        VERIFY_CONTAINS(bed.hook(bed.edit("a")), "policy.invalid");
    }

    void aStuckOrDyingBrokerDenies() {
        HookBed bed;
        RunningCommand waiting = bed.startHook(bed.shell("make"));
        bed.awaitRequest();
        const pid_t broker = bed.brokerId().value();
        ::kill(broker, SIGSTOP);
        const CommandResult stuck = bed.startHook(bed.edit("a"), {"claude", "--timeout", "400ms"}).finish();
        ::kill(broker, SIGKILL);
        QVERIFY(blocks(stuck));
        VERIFY_CONTAINS(waiting.finish().out, R"("permissionDecision":"deny")");
    }

    /// The policy's clock stands while a dialog is held, so only the hook's can end this.
    void aHeldRequestIsDeniedInTimeAndWithdrawn() {
        HookBed bed;
        bed.hook(bed.edit("a"));
        protocol::Client console(must(protocol::connectToBroker(bed.home(), protocol::Door::Control)));
        RunningCommand waiting = bed.startHook(bed.shell("make"), {"claude", "--timeout", "4s"});
        must(
            console.ask(protocol::ControlVerb::ConsentHold, {{"id", bed.awaitRequest().id}, {"held", true}}));
        const CommandResult result = waiting.finish();
        QVERIFY(blocks(result));
        VERIFY_CONTAINS(result.err, "no answer came");
        QVERIFY(eventually([&] { return bed.table("call.finished", {"outcome"}) == "cancelled\n"; }));
        QVERIFY(bed.pendingRequests().empty());
    }

    void aSignalBlocks() {
        HookBed bed;
        for (const int number : {SIGTERM, SIGINT, SIGHUP, SIGSEGV}) {
            RunningCommand waiting = bed.startHook(bed.shell("make"));
            bed.awaitRequest();
            waiting.process().signal(number);
            QVERIFY(blocks(waiting.finish()));
            QVERIFY(eventually([&] { return bed.pendingRequests().empty(); }));
        }
    }

    void aDenialThatCannotBePrintedBlocks() {
        HookBed bed(rule("host.exec", "*", "deny"));
        const std::string input = json::serialize(bed.shell("make"));
        const std::string program = protocol::programPath(protocol::Program::CommandLine);
        for (const char* line : {"\"$0\" hook claude >&-", "\"$0\" hook claude >/dev/full"})
            QVERIFY(blocks(
                RunningCommand(Launch{{"/bin/sh", "-c", line, program}, bed.environment}, input).finish()));

        Pipe unread = must(makePipe());
        unread.reader.reset();
        Launch launch = bed.launch({"hook", "claude"});
        launch.descriptors = {-1, unread.writer.get()};
        QVERIFY(blocks(RunningCommand(launch, input).finish()));
    }

    void theSettingsLineBlocksWithoutTheProgram() {
        const Scratch scratch;
        const std::string line = clients::hookCommand(scratch.path("not here"), HookClient::Codex);
        QVERIFY(blocks(RunningCommand(Launch{{"/bin/sh", "-c", line}}).finish()));
    }
};

GATEHOUSE_TEST(HookFailures)

} // namespace gatehouse::test

#include "hooks_test.moc"

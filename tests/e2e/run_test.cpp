#include "sandbox/os/files.h"
#include "tests/support/suite.h"
#include "tests/support/terminal.h"

#include <csignal>
#include <filesystem>
#include <random>

namespace gatehouse::test {

class RunCommandLine : public QObject {
    Q_OBJECT

    static std::vector<std::string> shell(const std::string& script) {
        return {"run", "--", "bash", "-c", script};
    }

    static std::string execRule(std::string_view decision) {
        return fmt::format("version = 1\n[[rules]]\nid = 'no-touch'\ncapability = 'exec'\n"
                           "match = ['touch *']\ndecision = '{}'\n",
                           decision);
    }

    /// Starts a script that prints "ready", and waits for that.
    static RunningCommand startReady(const Testbed& bed, const std::string& script) {
        RunningCommand command = bed.start(shell(script));
        if (!eventually([&] { return command.out().contains("ready"); }))
            must<void>(fail("the command did not start: {}", command.err()));
        return command;
    }

    static bool hasNoSession(const Testbed& bed) {
        return arrayAt(bed.gatehouseJson({"status"}).as_object(), "sessions").empty();
    }

private slots:
    void passesEachStreamThroughAndRecordsIt() {
        const Testbed bed;
        const CommandResult result =
            bed.gatehouse(shell("tr a-z A-Z; printf 'no newline' >&2; exit 7"), {.input = "typed\r\n"});
        QCOMPARE(result.err, "no newline");
        QCOMPARE(result.out, "TYPED\r\n");
        QCOMPARE(result.status, 7);

        QCOMPARE(textAt(bed.eventsOfType("session.started").at(0), "mode"), "wrapped");
        const json::object finished = bed.eventsOfType("call.finished").at(0);
        QCOMPARE(integerAt(finished, "exit_code"), 7);
        VERIFY_CONTAINS(bed.gatehouse({"show", textAt(finished, "call")}).out, "TYPED");
    }

    void wordsArriveExactlyAsGiven() {
        const Testbed bed;
        const std::vector<std::string> words{"",       "two words", "[a,b]", "$HOME", "*",        "--",
                                             "--help", "--home",    "é\xff", "'\"",   "new\nline"};
        std::string expected;
        for (const std::string& word : words)
            expected += "<" + word + ">";
        for (std::vector<std::string> line :
             {std::vector<std::string>{"run", "--", "printf", "<%s>"}, {"run", "printf", "<%s>"}}) {
            line.insert(line.end(), words.begin(), words.end());
            QCOMPARE(bed.gatehouse(line).out, expected);
        }
    }

    void startsInTheCurrentFolderIfThatIsInTheWorkspace() {
        const Testbed bed;
        const std::string inside = bed.folder("home/project/süb folder");
        const std::vector<std::string> pwd{"run", "--workspace", "~/project", "--", "pwd"};
        QCOMPARE(bed.gatehouse(pwd, {.folder = inside}).out, inside + "\n");
        QCOMPARE(bed.gatehouse(pwd, {.folder = bed.folder("elsewhere")}).out, bed.workspace() + "\n");
    }

    void theHomeFolderGivesAScratchWorkspace() {
        const Testbed bed;
        bed.write("home/diary", "private");
        const CommandResult result = bed.gatehouse(shell("ls -A; cat ~/diary"), {.folder = bed.userHome()});
        QCOMPARE(result.out, "");
        QCOMPARE(result.status, 1);
        VERIFY_CONTAINS(result.err, "scratch");
    }

    void writesAreStagedForThatAgent() {
        const Testbed bed;
        QCOMPARE(bed.gatehouse(shell("echo kept > note")).status, 0);
        QCOMPARE(bed.gatehouse({"run", "cat", "note"}).out, "kept\n");
        QCOMPARE(bed.gatehouse({"run", "--agent", "other", "cat", "note"}).status, 1);
        QVERIFY(!bed.has("home/project/note"));
    }

    void exitsWith124AtThePolicysTimeout() {
        const Testbed bed;
        bed.writePolicy("version = 1\n[defaults]\nlimits = { timeout = '200ms' }\n");
        const CommandResult result = bed.gatehouse({"run", "sleep", "600"});
        QCOMPARE(result.status, 124);
        VERIFY_CONTAINS(result.err, "200ms");
    }

    void exitsWith125WhenTheBrokerCannotStart() {
        const Testbed bed;
        const std::string file = bed.write("a-file", "");
        const CommandResult result = bed.gatehouse({"--home", file + "/home", "run", "true"});
        QCOMPARE(result.status, 125);
        VERIFY_CONTAINS(result.err, file);
    }

    void exitsWith125WhenTheBrokerDies() {
        const Testbed bed;
        RunningCommand command = startReady(bed, "echo ready; sleep 600");
        bed.endBroker(SIGKILL);
        const CommandResult result = command.finish();
        QCOMPARE(result.status, 125);
        VERIFY_CONTAINS(result.err, "broker");
    }

    void exitsWith126WhenRefused() {
        const Testbed bed;
        bed.writePolicy(execRule("deny"));
        const CommandResult result = bed.gatehouse({"run", "touch", "note"});
        QCOMPARE(result.status, 126);
        VERIFY_CONTAINS(result.err, "no-touch");
        QCOMPARE(bed.gatehouse({"run", "test", "!", "-e", "note"}).status, 0);
    }

    void exitsWith126Or127AsAShellWould() {
        const Testbed bed;
        const CommandResult missing = bed.gatehouse({"run", "no-such-program"});
        QCOMPARE(missing.status, 127);
        VERIFY_CONTAINS(missing.err, "no-such-program");
        bed.write("home/project/plain.txt", "not a program");
        QCOMPARE(bed.gatehouse({"run", "./plain.txt"}).status, 126);
        QCOMPARE(bed.gatehouse(shell("kill -KILL $$")).status, 128 + SIGKILL);
    }

    void saysHowToAnswerWhileItWaits() {
        const Testbed bed;
        bed.writePolicy(execRule("ask"));
        for (const auto& [answer, status] : {std::pair{"allow", 0}, {"deny", 126}}) {
            RunningCommand command = bed.start({"run", "touch", "note"});
            const std::string id = bed.awaitRequest().id;
            QVERIFY(eventually([&] { return command.err().contains("consent allow|deny " + id); }));
            QCOMPARE(bed.gatehouse({"consent", answer, id}).status, 0);
            QCOMPARE(command.finish().status, status);
        }
    }

    void aSuggestedRuleCanBePasted() {
        const Testbed bed;
        const std::string policy = "version = 1\n[defaults.otherwise]\nexec = 'deny'\n";
        bed.writePolicy(policy);
        const CommandResult refused = bed.gatehouse({"run", "--", "echo", "ran"});
        VERIFY_CONTAINS(refused.err, "\n[[rules]]\n");
        bed.writePolicy(policy + refused.err.substr(refused.err.find("[[rules]]")));
        QCOMPARE(bed.gatehouse({"run", "--", "echo", "ran"}).out, "ran\n");
    }

    void aStoreThatOnlyItsCallerMovedIsHidden() {
        const Testbed bed;
        bed.write("home/project/keys/secring", "private\n");
        const auto read = shell("cat keys/secring");
        QCOMPARE(bed.gatehouse(read).out, "private\n"); // and the broker has started without the variable
        const CommandResult hidden =
            bed.gatehouse(read, {.variables = {{"GNUPGHOME", bed.workspace() + "/keys"}}});
        QCOMPARE(hidden.out, "");
        QCOMPARE(hidden.status, 1);
        QCOMPARE(bed.gatehouse(read).out, "private\n");
    }

    void aKnownClientGetsItsNameAndPreset() {
        const Testbed bed;
        std::filesystem::permissions(bed.write("home/project/claude", "#!/bin/sh\necho $DISABLE_AUTOUPDATER"),
                                     std::filesystem::perms::owner_all);
        QCOMPARE(bed.gatehouse({"run", "./claude"}).out, "1\n");
        QCOMPARE(bed.gatehouse({"run", "--agent", "mine", "./claude"}).out, "1\n");
        QCOMPARE(bed.gatehouse({"run", "--agent", "claude", "sh", "./claude"}).out, "\n");
        const auto sessions = bed.eventsOfType("session.started");
        QCOMPARE(textAt(sessions.at(0), "agent"), "claude");
        QCOMPARE(textAt(sessions.at(1), "agent"), "mine");
    }

    void aPortThatMayNotBeOpenedRefusesTheRun() {
        const Testbed bed;
        RunningCommand command = bed.start({"run", "--listen", "8123", "--", "echo", "ran"});
        const protocol::ConsentRequest request = bed.awaitRequest();
        QCOMPARE(request.capability, Capability::NetListen);
        QCOMPARE(request.target, "8123");
        bed.gatehouse({"consent", "deny", request.id});
        QCOMPARE(command.finish().status, 126);
        QCOMPARE(command.out(), "");
        QCOMPARE(bed.gatehouse({"run", "--listen", "65536", "--", "true"}).status, 2);
    }

    void aSignalWithdrawsAWaitingRequest() {
        const Testbed bed;
        bed.writePolicy(execRule("ask"));
        RunningCommand command = bed.start({"run", "touch", "note"});
        bed.awaitRequest();
        command.process().signal(SIGINT);
        QCOMPARE(command.finish().status, 128 + SIGINT);
        QVERIFY(bed.pendingRequests().empty());
    }

    void forwardsSignals() {
        const Testbed bed;
        for (const int signal : {SIGINT, SIGTERM, SIGHUP, SIGQUIT}) {
            RunningCommand trapping =
                startReady(bed, fmt::format("trap 'exit 42' {}; echo ready; sleep 600 & wait", signal));
            trapping.process().signal(signal);
            QCOMPARE(trapping.finish().status, 42);
        }
        RunningCommand plain = startReady(bed, "echo ready; exec sleep 600");
        plain.process().signal(SIGTERM);
        QCOMPARE(plain.finish().status, 128 + SIGTERM);
    }

    void takesLinesAndCtrlCFromATerminal() {
        const Testbed bed;
        Terminal terminal(bed.launch(shell("read name; echo hello $name; sleep 600; echo survived")));
        terminal.type("Ada\n");
        QVERIFY2(terminal.shows("hello Ada"), terminal.screen().c_str());
        terminal.type("\x03");
        QCOMPARE(terminal.finish(), 128 + SIGINT);
        VERIFY_LACKS(terminal.screen(), "survived");
    }

    void killingItEndsTheCommand() {
        const Testbed bed;
        RunningCommand command = startReady(bed, "echo ready; sleep 600");
        QVERIFY(!hasNoSession(bed));
        command.process().signal(SIGKILL);
        QVERIFY(eventually([&] { return hasNoSession(bed) && !bed.eventsOfType("call.finished").empty(); }));
    }

    void carriesLargeBinaryPipesBothWays() {
        const Testbed bed;
        std::string bytes(24 << 20, '\0');
        std::ranges::generate(bytes, std::minstd_rand(1));
        const CommandResult result = bed.gatehouse({"run", "cat"}, {.input = bytes});
        QCOMPARE(result.err, "");
        QCOMPARE(result.out.size(), bytes.size());
        QVERIFY(result.out == bytes);
    }

    void outputMayPassTheLimitOfAToolCall() {
        const Testbed bed;
        const CommandResult result = bed.gatehouse({"run", "head", "-c", "70M", "/dev/zero"});
        QCOMPARE(result.status, 0);
        QCOMPARE(result.out.size(), 70U << 20);
    }

    void endsWithoutReadingAllItsInput() {
        const Testbed bed;
        const Fd endless = must(openFile("/dev/zero", O_RDONLY));
        Launch launch = bed.launch({"run", "head", "-c", "3"});
        launch.descriptors = {endless.get()};
        const CommandResult result = RunningCommand(launch).finish();
        QCOMPARE(result.status, 0);
        QCOMPARE(result.out, std::string(3, '\0'));
    }

    void aStalledReaderHoldsUpNobodyElseAndAClosedOneEndsIt() {
        const Testbed bed;
        Pipe output = must(makePipe());
        Launch launch = bed.launch({"run", "yes"});
        launch.descriptors = {-1, output.writer.get()};
        RunningCommand endless(launch);
        QVERIFY(waitReadable(output.reader.get(), kPatience));
        QCOMPARE(bed.gatehouse({"run", "echo", "still here"}).out, "still here\n");

        output.reader.reset();
        QCOMPARE(endless.finish().status, 128 + SIGPIPE);
        QVERIFY(eventually([&] { return hasNoSession(bed); }));
    }
};

GATEHOUSE_TEST(RunCommandLine)

} // namespace gatehouse::test

#include "run_test.moc"

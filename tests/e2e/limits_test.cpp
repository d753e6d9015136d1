#include "tests/support/scenes.h"
#include "tests/support/suite.h"

namespace gatehouse::test {

class Limits : public QObject {
    Q_OBJECT

    static std::string outcomeOf(const Testbed& bed, const ToolResult& result) {
        return textAt(bed.events({"--call", result.call(), "--type", "call.finished"}).at(0), "outcome");
    }

private slots:
    void aCommandThatFailsIsNoError() {
        const Testbed bed;
        const ToolResult result =
            McpClient(bed).run("cat; echo err >&2; /bin/ls /; exit 3", {{"stdin", "in\n"}, {"cwd", "/usr"}});
        QVERIFY(!result.isError);
        QVERIFY(result.out().starts_with("in\n"));
        QCOMPARE(result.err(), "err\n");
        QCOMPARE(result.exitCode(), 3);
        QCOMPARE(outcomeOf(bed, result), "ok");
        VERIFY_CONTAINS(json::serialize(arrayAt(bed.eventsOfType("call.finished").at(0), "programs")),
                        "/bin/ls");
    }

    void aMissingFolderIsNamed() {
        const Testbed bed;
        for (const bool background : {false, true}) {
            const ToolResult result =
                McpClient(bed).run("true", {{"cwd", "nowhere"}, {"background", background}});
            QVERIFY(result.isError);
            VERIFY_CONTAINS(result.text, "nowhere");
        }
    }

    void theTimeLimitEndsEvenAStoppedCommand() {
        const Testbed bed;
        const ToolResult result = McpClient(bed).run("trap '' TERM; kill -STOP $$", {{"timeout_ms", 200}});
        QVERIFY(flagAt(result.facts, "timed_out"));
        VERIFY_CONTAINS(result.text, "200ms");
        QCOMPARE(outcomeOf(bed, result), "timeout");
    }

    void anAgentCannotAskForMoreTimeThanThePolicyGives() {
        const Testbed bed;
        bed.writePolicy("version = 1\n[defaults]\nlimits = { timeout = '200ms' }\n");
        McpClient client(bed);
        QVERIFY(flagAt(client.run("sleep 600", {{"timeout_ms", 600'000}}).facts, "timed_out"));
        VERIFY_CONTAINS(awaitEnd(client, client.run("sleep 600", {{"background", true}}).call()).text,
                        "time limit");
    }

    void longOutputKeepsItsEndsAndCanBeReadWhole() {
        const Testbed bed;
        McpClient client(bed);
        const ToolResult result = client.run("seq 200000");
        QVERIFY(flagAt(result.facts, "truncated"));
        QVERIFY(result.out().starts_with("1\n2\n") && result.out().ends_with("\n200000\n"));

        std::string expected;
        for (int number = 1; number <= 200000; ++number)
            expected += fmt::format("{}\n", number);
        std::string whole;
        while (whole.size() < expected.size()) {
            const ToolResult page =
                client.call("read_output", {{"call", result.call()}, {"offset", whole.size()}});
            QVERIFY(integerAt(page.facts, "next_offset") > whole.size());
            whole += textAt(page.facts, "output");
        }
        QVERIFY(whole == expected);
        const json::value shown = bed.gatehouseJson({"show", result.call()});
        QVERIFY(textAt(objectAt(shown.as_object(), "output"), "stdout") == expected);
    }

    void endlessOutputIsEndedWhileOthersCarryOn() {
        const Testbed bed;
        McpClient client(bed);
        McpClient other(bed, {.agent = "other"});
        const auto id = client.start("run_command", {{"command", "yes"}});
        QCOMPARE(other.run("echo fine").out(), "fine\n");
        const ToolResult result = client.finish(id);
        QVERIFY(result.isError && flagAt(result.facts, "truncated"));
        VERIFY_CONTAINS(textsAt(result.facts, "notes").at(0), "64 MiB of output");
        QVERIFY(result.out().size() < 100'000);
    }

    void aForkLoopMeetsTheProcessLimit() {
        const Testbed bed;
        bed.writePolicy("version = 1\n[defaults]\nlimits = { processes = 40 }\n");
        McpClient client(bed);
        McpClient other(bed, {.agent = "other"});
        bed.write("home/project/forks.py", "import os, sys, time\n"
                                           "for started in range(300):\n"
                                           "    try:\n"
                                           "        if os.fork() == 0: time.sleep(600)\n"
                                           "    except BlockingIOError: break\n"
                                           "print(started, 'ready', flush=True)\n"
                                           "time.sleep(int(sys.argv[1]))\n");
        const ToolResult result = client.run("/usr/bin/python3 forks.py 0");
        const int started = std::stoi(result.out());
        QVERIFY2(started >= 35 && started <= 45, result.out().c_str());
        VERIFY_CONTAINS(result.text, "limits.processes");

        const std::string full = startReady(client, "/usr/bin/python3 forks.py 600");
        QCOMPARE(other.run("echo fine | cat").out(), "fine\n");
        QVERIFY(!client.call("stop_process", {{"call", full}}).isError);
        QCOMPARE(client.run("echo fine | cat").out(), "fine\n");
    }

    void stoppingIsGentleFirstAndThenNot() {
        const Testbed bed;
        McpClient client(bed);
        const std::string gentle =
            startReady(client, "trap 'echo bye; exit 0' TERM; echo ready; sleep 600 & wait");
        QCOMPARE(client.call("stop_process", {{"call", gentle}}).exitCode(), 0);
        VERIFY_CONTAINS(awaitEnd(client, gentle).text, "bye");
        const std::string deaf = startReady(client, "trap '' TERM; echo ready; sleep 600");
        QCOMPARE(client.call("stop_process", {{"call", deaf}}).exitCode(), 137);
        QCOMPARE(textAt(bed.events({"--call", deaf}).back(), "outcome"), "cancelled");
    }

    void aCallThatWaitsItsTurnCanBeCancelled() {
        const Testbed bed;
        McpClient client(bed);
        for (int number = 0; number < 64; ++number)
            client.start("run_command", {{"command", "sleep 600"}});
        const auto queued = client.start("run_command", {{"command", "true"}});
        QVERIFY(eventually([&] { return bed.eventsOfType("call.started").size() == 65; }));
        client.cancel(queued);
        QVERIFY(eventually([&] { return !bed.eventsOfType("call.finished").empty(); }));
        QCOMPARE(textAt(bed.eventsOfType("call.finished").at(0), "outcome"), "cancelled");
    }

    void backgroundCommandsLeaveRoomForOthers() {
        const Testbed bed;
        McpClient client(bed);
        for (int number = 0; number < 32; ++number)
            QVERIFY(flagAt(client.run("sleep 600", {{"background", true}}).facts, "running"));
        QCOMPARE(textAt(client.run("sleep 600", {{"background", true}}).facts, "rule"), "limits.background");
        QCOMPARE(client.run("echo fine").out(), "fine\n");
    }
};

GATEHOUSE_TEST(Limits)

} // namespace gatehouse::test

#include "limits_test.moc"

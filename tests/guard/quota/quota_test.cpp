#include "broker/policy/remedy.h"
#include "tests/guard/quota/hogs.h"
#include "tests/support/scenes.h"
#include "tests/support/terminal.h"

namespace gatehouse::test {

class QuotaTest : public QObject {
    Q_OBJECT

private slots:
    void callsAreCountedAcrossSessions() {
        const Testbed bed;
        limitGreedy(bed, "calls = '3/h'");
        McpClient first(bed, greedy());
        McpClient second(bed, greedy());
        for (McpClient* client : {&first, &second, &first})
            QCOMPARE(client->run("true").exitCode(), 0);
        QVERIFY(first.run("true").refused());
        const ToolResult refused = second.run("true");
        QCOMPARE(textAt(refused.facts, "rule"), "limits.calls");
        VERIFY_CONTAINS(refused.text, "Try again in ");
        VERIFY_CONTAINS(refused.text, "limits.calls = \"6/h\"");
        QVERIFY(integerAt(refused.facts, "retry_after_ms") > 60'000);
        QVERIFY(limitsMetBy(bed, refused).contains("calls"));
        QCOMPARE(quotaAlerts(bed), "calls 3/h");
        VERIFY_CONTAINS(bed.gatehouse({"show", refused.call()}).out, "limits.calls = \"6/h\"");

        QCOMPARE(McpClient(bed).run("true").exitCode(), 0);
        limitGreedy(bed, "calls = '100/min'");
        QCOMPARE(second.run("true").exitCode(), 0);
    }

    void callsOfUnknownToolsCount() {
        const Testbed bed;
        limitGreedy(bed, "calls = '2/h'");
        McpClient client(bed, greedy());
        for (int round = 0; round < 2; ++round)
            VERIFY_CONTAINS(client.call("made_up").text, "no tool");
        VERIFY_CONTAINS(client.call("made_up").text, "limit of calls");
    }

    void aFloodIsReadOnlyAsFastAsItIsRefused() {
        constexpr std::size_t kFlood = 2000;
        const Testbed bed;
        limitGreedy(bed, "calls = '1/h'");
        {
            McpClient flooder(bed, greedy());
            std::vector<McpClient::RequestId> sent(kFlood);
            for (McpClient::RequestId& id : sent)
                id = flooder.start("run_command", {{"command", "true"}});
            QVERIFY(flooder.finish(sent.at(25)).refused()); // past those that are answered at once
            QCOMPARE(McpClient(bed).run("true").exitCode(), 0);
        }
        QVERIFY(eventually([&] { return bed.eventsOfType("session.ended").size() == 2; }));
        QCOMPARE_LT(bed.eventsOfType("call.started").size(), kFlood / 4);
    }

    void manyCallsAtOnceAreNoFlood() {
        const Testbed bed;
        McpClient client(bed);
        std::vector<McpClient::RequestId> waiting(20);
        for (McpClient::RequestId& id : waiting)
            id = client.start("run_command", {{"command", "until [ -e /tmp/go ]; do sleep 0.1; done"}});
        client.run("touch /tmp/go");
        for (const McpClient::RequestId id : waiting)
            QCOMPARE(client.finish(id).exitCode(), 0);
    }

    void onlyTheRateOfCallsCanBeRaised() {
        const policy::Remedy atOnce =
            policy::remedyFor(nullptr, {"greedy"}, {.rule = "limits.calls"}, currentTime());
        QCOMPARE(atOnce.inFull(), "No setting raises this limit.");
    }

    void aServerCountsTowardItsAgent() {
        const Testbed bed;
        const std::string script =
            bed.write("home/tools/hog.py", "import time\nheld = b'x' * (64 << 20)\ntime.sleep(50)\n");
        bed.writePolicy(fmt::format(
            "version = 1\n[agents.greedy]\nlimits.memory = '48MiB'\n[servers.hog]\n"
            "command = ['/usr/bin/python3', '-S', '{}']\nread = ['~/tools']\nlimits.memory = '1GiB'\n",
            script));
        McpClient client(bed, greedy());
        client.startRequest("tools/list");
        QVERIFY(eventually([&] { return quotaAlerts(bed) == "memory 48MiB"; }));
    }

    void aSpawnedAgentCountsTowardItsParent() {
        const Testbed bed;
        bed.writePolicy(
            "version = 1\n[agents.greedy]\nlimits.memory = '48MiB'\n[agents.helper]\ncommand = ['bash']\n" +
            rule("agent.spawn", "*", "allow"));
        const auto spawn = [&](const McpOptions& parent, std::string_view then) {
            return McpClient(bed, parent)
                .call("spawn_agent", {{"agent", "helper"}, {"task", holding(64, then) + '\n'}});
        };
        VERIFY_CONTAINS(spawn({}, "time.sleep(0.3); print(6 * 7)").text, "42");
        QCOMPARE(quotaAlerts(bed), "");
        VERIFY_CONTAINS(spawn(greedy(), "time.sleep(50)").text, "limit of 48MiB of memory");
        QCOMPARE(quotaAlerts(bed), "memory 48MiB");
    }

    void aMemoryHogIsEndedAndASmallCallIsNot() {
        const Testbed bed;
        limitGreedy(bed, "memory = '48MiB'");
        McpClient client(bed, greedy());
        const auto small =
            client.start("run_command", {{"command", "until [ -e /tmp/go ]; do sleep 0.05; done"}});
        const ToolResult hog = client.run(holding(64, "time.sleep(50)"));
        QVERIFY(hog.isError);
        VERIFY_CONTAINS(hog.text, "limit of 48MiB of memory");
        VERIFY_CONTAINS(hog.text, "limits.memory = \"96MiB\"");
        QCOMPARE(integerAt(limitsMetBy(bed, hog), "memory"), 48 << 20);
        QCOMPARE(quotaAlerts(bed), "memory 48MiB");
        client.run("touch /tmp/go");
        QCOMPARE(client.finish(small).exitCode(), 0);

        const ToolResult sharing = client.run(holding(24, "os.fork(); os.fork(); time.sleep(0.4)"));
        QVERIFY2(sharing.exitCode() == 0, sharing.text.c_str());
        VERIFY_CONTAINS(bed.gatehouse({"show", hog.call()}).out, "limit of 48MiB of memory");
    }

    void memoryAndProcessesAreSummedOverSessions() {
        const Testbed bed;
        McpClient first(bed, greedy());
        McpClient second(bed, greedy());
        const auto meet = [&](const std::string& smaller, const std::string& larger) {
            const ToolResult started = first.run(smaller, {{"background", true}});
            const ToolResult result = second.run(larger);
            first.call("stop_process", {{"call", started.call()}});
            return result.text;
        };
        limitGreedy(bed, "memory = '64MiB'");
        VERIFY_CONTAINS(meet(holding(24, "time.sleep(50)"), "sleep 0.3; " + holding(48, "time.sleep(50)")),
                        "limit of 64MiB of memory");
        limitGreedy(bed, "processes = 16");
        VERIFY_CONTAINS(
            meet("for n in {1..6}; do sleep 50 & done; wait", "for n in {1..12}; do sleep 50 & done; wait"),
            "together passed their limit of 16 processes");
    }

    void aBusyLoopIsSlowedAndFinishes() {
        const Testbed bed;
        limitGreedy(bed, "cpu = 0.1");
        const ToolResult slowed = McpClient(bed, greedy()).run(kBusyLoop);
        QCOMPARE(slowed.out(), "finished 42\n");
        VERIFY_CONTAINS(slowed.text, "slowed down to the agent's CPU limit of 0.1 cores");
        VERIFY_CONTAINS(slowed.text, "limits.cpu = 0.2");
        QCOMPARE(integerAt(limitsMetBy(bed, slowed), "cpu"), 100);
        QCOMPARE(quotaAlerts(bed), "cpu 0.1");
        QVERIFY(limitsMetBy(bed, McpClient(bed).run(kBusyLoop)).empty());
    }

    void aShellDoesNotTakeAPauseForAStoppedJob() {
        const Testbed bed;
        limitGreedy(bed, "cpu = 0.2");
        Terminal terminal(bed.launch({"run", "--agent", "greedy", "--", "bash", "--norc", "-i"}));
        terminal.type(fmt::format("{}; exit\n", kBusyLoop));
        QVERIFY(terminal.shows("finished 42"));
        QCOMPARE(terminal.finish(), 0);
        VERIFY_LACKS(terminal.screen(), "Stopped");
    }

    void heavyWritingIsSlowed() {
        const Testbed bed;
        limitGreedy(bed, "io = '4MiB/s'");
        McpClient client(bed, greedy());
        const ToolResult slowed =
            client.run("head -c 8M /dev/zero > big; sleep 0.5; grep ^write_bytes /proc/$$/io; true");
        QCOMPARE(slowed.exitCode(), 0);
        if (slowed.out().empty() || slowed.out() == "write_bytes: 0\n")
            QSKIP("the kernel counts no disk I/O in the scratch folder");
        VERIFY_CONTAINS(slowed.text, "disk I/O limit of 4MiB/s");
        QVERIFY(limitsMetBy(bed, slowed).contains("io"));
    }

    void aDiskFillerIsEnded_data() {
        QTest::addColumn<QString>("command");
        QTest::newRow("stage") << "head -c 12M /dev/zero > big";
        QTest::newRow("home") << "fallocate -l 12M ~/big";
        QTest::newRow("all together")
            << "for at in . ~ /tmp /var/tmp /dev/shm; do head -c 2M /dev/zero > $at/part; done";
        QTest::newRow("deleted but open") << "exec 3> big; rm big; head -c 12M /dev/zero >&3";
    }

    void aDiskFillerIsEnded() {
        QFETCH(QString, command);
        const Testbed bed;
        limitGreedy(bed, "disk = '9MiB'");
        const ToolResult filler = McpClient(bed, greedy()).run(command.toStdString() + "; sleep 50");
        QVERIFY(filler.isError);
        VERIFY_CONTAINS(filler.text, "past their limit of 9MiB");
        QCOMPARE(integerAt(limitsMetBy(bed, filler), "disk"), 9 << 20);
        QCOMPARE(quotaAlerts(bed), "disk 9MiB");
    }

    void aBystanderOutlivesAFillerThatHasEnded() {
        const Testbed bed;
        limitGreedy(bed, "disk = '32MiB'");
        McpClient client(bed, greedy());
        client.run("mkdir ~/many; cd ~/many; seq 5000 | xargs touch"); // so that a count takes a while
        const auto bystander =
            client.start("run_command", {{"command", "until [ -e /tmp/go ]; do sleep 0.05; done"}});
        for (int round = 0; round < 8; ++round) {
            VERIFY_CONTAINS(client.run(fmt::format("fallocate -l 40M /tmp/big; sleep 0.0{}", round + 2)).text,
                            "past their limit of 32MiB");
            client.run("rm /tmp/big");
        }
        client.run("touch /tmp/go");
        QCOMPARE(client.finish(bystander).exitCode(), 0);
    }

    void overTheDiskLimitAnAgentCanReadAndDelete() {
        const Testbed bed;
        limitGreedy(bed, "disk = '8MiB'");
        McpClient client(bed, greedy());
        QVERIFY(limitsMetBy(bed, client.run("echo kept > small; truncate -s 64M ~/sparse")).empty());
        VERIFY_CONTAINS(client.run("fallocate -l 12M /tmp/big").text, "past their limit of 8MiB");

        const ToolResult more = client.run("fallocate -l 12M more");
        QVERIFY(more.exitCode() != 0);
        VERIFY_CONTAINS(more.text, "no file can grow past 64KiB");
        VERIFY_CONTAINS(client.call("read_file", {{"path", "small"}}).text, "kept");
        QCOMPARE(client.run("sleep 0.2; rm /tmp/big").exitCode(), 0);

        const ToolResult after = client.run("head -c 1M /dev/zero > more");
        QCOMPARE(after.exitCode(), 0);
        QVERIFY(limitsMetBy(bed, after).empty());
    }

    void doctorNamesTheMechanism() {
        const Testbed bed;
        const McpClient client(bed);
        VERIFY_CONTAINS(bed.gatehouse({"doctor"}).out, "quotas    held by watching");
    }
};

GATEHOUSE_TEST(QuotaTest)

} // namespace gatehouse::test

#include "quota_test.moc"

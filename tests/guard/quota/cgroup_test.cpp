#include "sandbox/os/files.h"
#include "tests/guard/quota/hogs.h"

#include <filesystem>

namespace gatehouse::test {

/// GATEHOUSE_TEST_CGROUP names an empty cgroup that is the tests' to use, with memory, cpu and pids in its
/// cgroup.subtree_control. The test program must run in the same delegated tree, or as root.
class CgroupQuotaTest : public QObject {
    Q_OBJECT

    std::string m_group;
    std::optional<Testbed> m_bed;
    std::optional<RunningCommand> m_broker;

private slots:
    void initTestCase() {
        const std::string given = qgetenv("GATEHOUSE_TEST_CGROUP").toStdString();
        if (given.empty()) QSKIP("GATEHOUSE_TEST_CGROUP names no delegated cgroup v2");
        m_group = given + "/gatehouse.scope";
    }

    void init() {
        std::filesystem::create_directory(m_group);
        Launch launch = m_bed.emplace().launch({"serve"});
        launch.arguments.insert(launch.arguments.begin(),
                                {"/bin/sh", "-c", "echo $$ > \"$0/cgroup.procs\" && exec \"$@\"", m_group});
        m_broker.emplace(std::move(launch));
        QVERIFY(eventually([&] { return m_bed->brokerId().has_value(); }));
        VERIFY_CONTAINS(m_bed->gatehouse({"doctor"}).out, "held by the cgroup " + m_group);
    }

    void cleanup() {
        m_bed.reset();
        m_broker.reset();
        QVERIFY(eventually([&] { return ::rmdir((m_group + "/gatehouse-itself").c_str()) == 0; }));
        QVERIFY2(::rmdir(m_group.c_str()) == 0, "the broker left a cgroup behind");
    }

    void onlyAnAgentWithLimitsIsMoved() {
        limitGreedy(*m_bed, "memory = '48MiB'");
        const ToolResult inside = McpClient(*m_bed, greedy()).run("cat /proc/self/cgroup");
        VERIFY_CONTAINS(inside.out(), inside.call());
        QVERIFY(limitsMetBy(*m_bed, inside).empty());
        VERIFY_CONTAINS(McpClient(*m_bed).run("cat /proc/self/cgroup").out(), "gatehouse-itself");
    }

    void theKernelEndsAMemoryHog() {
        limitGreedy(*m_bed, "memory = '48MiB'");
        const ToolResult hog = McpClient(*m_bed, greedy()).run(holding(64, "print(6 * 7)"));
        QCOMPARE(hog.out(), "");
        VERIFY_CONTAINS(hog.text, "limit of 48MiB of memory");
        QCOMPARE(quotaAlerts(*m_bed), "memory 48MiB");
    }

    void aSmallCallOutlivesAHogAndCachedFilesDoNotCount() {
        limitGreedy(*m_bed, "memory = '48MiB'");
        McpClient client(*m_bed, greedy());
        const auto small =
            client.start("run_command", {{"command", "until [ -e /tmp/go ]; do sleep 0.5; done"}});
        VERIFY_CONTAINS(client.run(holding(64, "")).text, "limit of 48MiB of memory");
        const ToolResult writer = client.run("head -c 96M /dev/zero > ~/big && touch /tmp/go");
        QVERIFY2(writer.exitCode() == 0, writer.text.c_str());
        QVERIFY(limitsMetBy(*m_bed, writer).empty());
        const ToolResult spared = client.finish(small);
        QCOMPARE(spared.exitCode(), 0);
        QVERIFY(limitsMetBy(*m_bed, spared).empty());
    }

    void theKernelSlowsHeavyWriting() {
        limitGreedy(*m_bed, "io = '1MiB/s'");
        McpClient client(*m_bed, greedy());
        QVERIFY(limitsMetBy(*m_bed, client.run("echo little > small")).empty());
        const ToolResult slowed = client.run("dd if=/dev/zero of=big bs=256K count=32 oflag=direct");
        QVERIFY2(slowed.exitCode() == 0, slowed.text.c_str());
        VERIFY_CONTAINS(slowed.text, "disk I/O limit of 1MiB/s");
    }

    void theKernelSlowsABusyLoop() {
        limitGreedy(*m_bed, "cpu = 0.1");
        const ToolResult slowed = McpClient(*m_bed, greedy()).run(kBusyLoop);
        QCOMPARE(slowed.out(), "finished 42\n");
        QCOMPARE(integerAt(limitsMetBy(*m_bed, slowed), "cpu"), 100);
    }

    void theKernelRefusesAForkBeyondAllSessions() {
        limitGreedy(*m_bed, "processes = 16");
        McpClient first(*m_bed, greedy());
        first.run("for n in {1..9}; do sleep 500 & done; touch /tmp/ready; wait", {{"background", true}});
        QVERIFY(eventually([&] { return first.run("test -e /tmp/ready").exitCode() == 0; }));
        const ToolResult refused =
            McpClient(*m_bed, greedy()).run(holding(1, "for n in range(9): os.fork() or time.sleep(50)"));
        VERIFY_CONTAINS(refused.text, "limit of 16 processes");
    }
};

GATEHOUSE_TEST(CgroupQuotaTest)

} // namespace gatehouse::test

#include "cgroup_test.moc"

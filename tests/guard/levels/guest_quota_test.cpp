#include "tests/guard/levels/runsc.h"
#include "tests/guard/quota/hogs.h"
#include "tests/support/sanitized.h"
#include "tests/support/scenes.h"

namespace gatehouse::test {

/// Quotas where an engine does the work of all a session's calls.
class GuestQuotaTest : public QObject {
    Q_OBJECT

    static constexpr const char* kAsanTakesTheMemory = "under ASan an idle guest holds more than this allows";

    static void limitInGuest(const Testbed& bed, std::string_view limits) {
        bed.writePolicy(
            fmt::format("version = 1\n[agents.greedy]\nisolation = 'gvisor'\nlimits = {{ {} }}\n", limits));
    }

    static std::int64_t usageOf(const Testbed& bed, std::string_view field) {
        const json::value status = bed.gatehouseJson({"status"});
        return integerAt(arrayAt(status.as_object(), "sessions").at(0).as_object(), field).value();
    }

private slots:
    void initTestCase() { skipWithoutRunsc(); }

    void theCallThatTookTheMemoryIsEnded() {
        if (kUnderAsan) QSKIP(kAsanTakesTheMemory);
        const Testbed bed;
        limitInGuest(bed, "memory = '64MiB'");
        McpClient client(bed, greedy());
        const std::string bystander =
            startReady(client, "echo ready; until [ -e /tmp/go ]; do sleep 0.2; done");
        const ToolResult hog = client.run(holding(96, "time.sleep(50)"));
        VERIFY_CONTAINS(hog.text, "limit of 64MiB of memory");
        QCOMPARE(integerAt(limitsMetBy(bed, hog), "memory"), 64 << 20);
        QCOMPARE(client.run("touch /tmp/go").exitCode(), 0);
        QCOMPARE(awaitEnd(client, bystander).exitCode(), 0);
    }

    void aFullTemporaryFolderCanBeEmptied() {
        if (kUnderAsan) QSKIP(kAsanTakesTheMemory);
        const Testbed bed;
        limitInGuest(bed, "memory = '32MiB'");
        McpClient client(bed, greedy());
        VERIFY_CONTAINS(client.run("head -c 64M /dev/zero > /tmp/big; sleep 50").text,
                        "limit of 32MiB of memory");
        QCOMPARE(client.run("sleep 0.5; rm /tmp/big").exitCode(), 0);
    }

    void statusCountsTheEngineOnce() {
        if (kUnderAsan) QSKIP(kAsanTakesTheMemory);
        const Testbed bed;
        limitInGuest(bed, "");
        McpClient client(bed, greedy());
        startReady(client, holding(128, "print(\"ready\", flush=True); time.sleep(50)"));
        startReady(client, "echo ready; sleep 50");
        const std::int64_t memory = usageOf(bed, "memory");
        QCOMPARE_GT(memory, 128 << 20);
        QCOMPARE_LT(memory, 256 << 20);
    }

    void aBusyGuestIsPausedAndGoesOn() {
        const Testbed bed;
        limitInGuest(bed, "cpu = 0.1");
        McpClient client(bed, greedy());
        const std::string spinning = startReady(client, "echo ready; while :; do :; done");
        QVERIFY(eventually([&] { return quotaAlerts(bed) == "cpu 0.1"; }));
        QVERIFY(eventually([&] { return usageOf(bed, "cpu_percent") == 0; }));
        client.call("stop_process", {{"call", spinning}});
        QCOMPARE(client.run("echo $((6 * 7))").out(), "42\n");
    }

    void aDiskFillerIsEndedAndItsGuestsMemoryIsNoFile() {
        const Testbed bed;
        limitInGuest(bed, "disk = '9MiB'");
        McpClient client(bed, greedy());
        QVERIFY(limitsMetBy(bed, client.run(holding(
                                     32, "open(\"small\", \"wb\").write(held[:1 << 20]); time.sleep(0.3)")))
                    .empty());
        VERIFY_CONTAINS(client.run("head -c 12M /dev/zero > big; sleep 50").text, "past their limit of 9MiB");
        const ToolResult more = client.run("head -c 1M /dev/zero > more");
        QVERIFY(more.exitCode() != 0);
        VERIFY_CONTAINS(more.text, "no file can grow past 64KiB");
        QCOMPARE(client.run("stat -c %s more; rm big").out(), "65536\n");
        QCOMPARE(client.run("head -c 1M /dev/zero > more").exitCode(), 0);
    }
};

GATEHOUSE_TEST(GuestQuotaTest)

} // namespace gatehouse::test

#include "guest_quota_test.moc"

#include "tests/guard/levels/runsc.h"
#include "tests/support/mcp_client.h"
#include "tests/support/offspring.h"

#include <csignal>

namespace gatehouse::test {

/// It sits out the three minutes that a guest has to answer.
class SilentGuestTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { skipWithoutRunsc(); }

    void aGuestThatHangsIsReplaced() {
        const Testbed bed;
        bed.writePolicy("version = 1\n[defaults]\nisolation = 'gvisor'\n");
        McpClient client(bed);
        QCOMPARE(client.run("echo kept > note").exitCode(), 0);
        const std::vector<Descendant> processes = sessionProcessesOf(bed.brokerId().value());
        const auto bridge = std::ranges::find(processes, "guest", &Descendant::program);
        QVERIFY(bridge != processes.end() && ::kill(bridge->id, SIGSTOP) == 0);

        // The first may get a sandbox that was ready already.
        client.start("run_command", {{"command", "true"}});
        client.start("run_command", {{"command", "true"}});
        QVERIFY(waitReadable(bridge->handle.get(), std::chrono::seconds(240)));
        QCOMPARE(client.run("cat note").out(), "kept\n");
    }
};

GATEHOUSE_TEST(SilentGuestTest)

} // namespace gatehouse::test

#include "silent_guest_test.moc"

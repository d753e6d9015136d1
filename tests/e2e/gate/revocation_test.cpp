#include "tests/e2e/gate/gate_bed.h"
#include "tests/support/suite.h"

// What becomes of open connections when what allowed them is taken away.
namespace gatehouse::test {

class GateRevocation : public QObject {
    Q_OBJECT

    /// Holds a connection open until it breaks, or until isStillOpen() asks.
    static std::string hold(const GateBed& bed, std::string_view host = "web.test") {
        return bed.python(fmt::format("import select\n"
                                      "s = dial('echo', '{}'); s.send(b'!'); s.recv(1); print('ready')\n"
                                      "while not select.select([s], [], [], 0.01)[0]:\n"
                                      "    if os.path.exists('/tmp/asked'): s.send(b'open')\n"
                                      "print(outcome(lambda: s.recv(4).decode()))",
                                      host));
    }

    static std::string fateOf(McpClient& client, const std::string& call) {
        return textAt(awaitEnd(client, call).facts, "output");
    }

    static bool isStillOpen(McpClient& client, const std::string& call) {
        client.run("touch /tmp/asked");
        return fateOf(client, call) == "ready\nopen\n";
    }

    static std::string networkOf(const Testbed& bed) {
        return textAt(bed.gatehouseJson({"status"}).at("sessions").at(0).as_object(), "network");
    }

    /// A reset, since an orderly end would pass half a download off as the whole.
    static constexpr const char* kBroken = "ready\nECONNRESET\n";

private slots:
    void revokingAGrantClosesItsConnections() {
        const GateBed bed(rule("net.connect", "other.test:*", "allow"));
        McpClient client(bed);
        runAnswered(bed, client, bed.python("ping()"), {"allow", "--for", "always"});
        const std::string granted = startReady(client, hold(bed));
        const std::string other = startReady(client, hold(bed, "other.test"));

        QCOMPARE(bed.gatehouse({"grants", "revoke", bed.grantId()}).status, 0);
        QCOMPARE(fateOf(client, granted), kBroken);
        QCOMPARE(textAt(bed.awaitClosed(2).back(), "ending"), "revoked");
        QVERIFY(eventually([&] { return bed.web.seen("closed").size() == 2; }));
        QVERIFY(isStillOpen(client, other));
        QCOMPARE(runAnswered(bed, client, bed.python("print(ping())"), {"deny"}).out(), "ECONNREFUSED\n");
    }

    void aRunningCallDoesNotKeepARevokedGrant() {
        const GateBed bed;
        McpClient client(bed);
        runAnswered(bed, client, bed.python("ping()"), {"allow", "--for", "session"});
        const std::string call =
            startReady(client, bed.python("print(ping(), 'ready'); wait_for('go'); print(ping())"));
        bed.gatehouse({"grants", "revoke", bed.grantId()});
        client.run("touch /tmp/go");
        answerNext(bed, {"deny"});
        QCOMPARE(fateOf(client, call), "pong ready\nECONNREFUSED\n");
    }

    void aNewRuleClosesWhatItDenies() {
        const GateBed bed(allowTestHosts());
        McpClient client(bed);
        const std::string denied = startReady(client, hold(bed));
        const std::string other = startReady(client, hold(bed, "other.test"));
        bed.setRules(allowTestHosts() + rule("net.connect", "web.test:*", "deny"));
        QCOMPARE(fateOf(client, denied), kBroken);
        QCOMPARE(textAt(bed.awaitClosed().at(0), "ending"), "revoked");
        QVERIFY(isStillOpen(client, other));
    }

    void removingTheRuleThatAllowedItClosesAConnection() {
        const GateBed bed(allowTestHosts());
        McpClient client(bed);
        const std::string call = startReady(client, hold(bed));
        bed.setRules("");
        QCOMPARE(fateOf(client, call), kBroken);
    }

    void anUnrelatedChangeLeavesAYesForOnce() {
        const GateBed bed;
        McpClient client(bed);
        const std::string call = client.run(hold(bed), {{"background", true}}).call();
        answerNext(bed, {"allow"});
        QVERIFY(
            eventually([&] { return client.call("read_output", {{"call", call}}).text.contains("ready"); }));
        bed.setRules(rule("net.connect", "other.test:*", "deny"));
        QVERIFY(isStillOpen(client, call));
    }

    void aCutClosesAndRefusesUntilItIsRestored() {
        const GateBed bed(allowTestHosts());
        McpClient client(bed);
        const std::string call = startReady(client, hold(bed));
        const std::string session = bed.sessionId();
        McpClient other(bed);
        const std::string othersCall = startReady(other, hold(bed));

        QCOMPARE(bed.gatehouse({"sessions", "cut", session}).status, 0);
        QCOMPARE(fateOf(client, call), kBroken);
        QCOMPARE(textAt(bed.awaitClosed().at(0), "ending"), "cut");
        VERIFY_CONTAINS(bed.gatehouse({"status", "--json"}).out, "\"cut\"");
        const ToolResult refused = client.run(bed.python("print(ping())"));
        QCOMPARE(refused.out(), "ECONNREFUSED\n");
        VERIFY_CONTAINS(notesOf(refused), "cut");
        QCOMPARE(bed.web.connections(), 2);
        QVERIFY(isStillOpen(other, othersCall));

        QCOMPARE(bed.gatehouse({"sessions", "restore", session}).status, 0);
        QCOMPARE(client.run(bed.python("print(ping())")).out(), "pong\n");
        const auto changes = bed.eventsOfType("session.network");
        QCOMPARE(changes.size(), 2);
        QCOMPARE(textAt(changes[0], "network") + " " + textAt(changes[1], "network"), "cut on");
        QCOMPARE(bed.gatehouse({"sessions", "cut", "no-such-session"}).status, 2);
    }

    void aCutEndsAWaitingRequestAndRestoreReachesARunningCall() {
        const GateBed bed;
        McpClient client(bed);
        const std::string call =
            startReady(client, bed.python("print('ready'); print(ping()); wait_for('go'); print(ping())"));
        bed.awaitRequest();
        bed.gatehouse({"sessions", "cut", bed.sessionId()});
        QCOMPARE(networkOf(bed), "cut");
        QVERIFY(eventually([&] { return bed.pendingRequests().empty(); }));

        bed.gatehouse({"sessions", "restore", bed.sessionId()});
        QCOMPARE(networkOf(bed), "on");
        client.run("touch /tmp/go");
        answerNext(bed, {"allow"});
        QCOMPARE(fateOf(client, call), "ready\nECONNREFUSED\npong\n");
    }

    void aConnectionEndsWithItsSession() {
        const GateBed bed(allowTestHosts());
        McpClient client(bed);
        startReady(client, bed.python("s = dial('deaf'); print('ready'); time.sleep(600)"));
        client.close();
        QCOMPARE(textAt(bed.awaitClosed().at(0), "target"), bed.web.rawTarget());
    }
};

GATEHOUSE_TEST(GateRevocation)

} // namespace gatehouse::test

#include "revocation_test.moc"

#include "tests/e2e/gate/gate_bed.h"
#include "tests/support/suite.h"

// limits.egress, on each road.
namespace gatehouse::test {

class EgressQuota : public QObject {
    Q_OBJECT

    static constexpr std::int64_t kLimit = 256 * 1024;
    static constexpr std::int64_t kPiece = 64 * 1024;

    static std::string limitOf(std::string_view amount) {
        return fmt::format("[agents.capped]\nlimits = {{ egress = '{}' }}\n", amount);
    }

    static std::string upload(const std::string& url, std::int64_t size) {
        return fmt::format("head -c {} /dev/zero | curl -sS -o /dev/null -H Expect: --data-binary @- {}",
                           size, url);
    }

    static std::int64_t sentInAll(const GateBed& bed) {
        std::int64_t sent = 0;
        for (const json::object& event : bed.eventsOfType("net.closed"))
            sent += integerAt(event, "bytes_sent").value_or(0);
        return sent;
    }

private slots:
    void itHoldsAcrossSessionsAndSparesOtherAgents() {
        const GateBed bed(limitOf("256KiB/d") + allowTestHosts());
        McpClient first(bed, {.agent = "capped"});
        QCOMPARE(first.run(upload(bed.web.http(), (kLimit + kPiece) / 2)).exitCode(), 0);
        const ToolResult flood = first.run(upload(bed.web.http(), 8 * kLimit));
        QVERIFY(flood.exitCode() != 0);
        VERIFY_CONTAINS(notesOf(flood), "its limit of 256KiB/d allows; try again in ");
        VERIFY_CONTAINS(notesOf(flood), "(rule: limits.egress)");
        QVERIFY(sentInAll(bed) >= kLimit);
        QVERIFY(sentInAll(bed) <= kLimit + kPiece + 4096); // with what has trickled back in
        QCOMPARE(textAt(bed.decisions().back(), "rule"), "limits.egress");

        McpClient second(bed, {.agent = "capped"});
        second.run(upload(bed.web.http(), 8 * kLimit)); // in case the first was left with hardly any debt
        const int connections = bed.web.connections();
        VERIFY_CONTAINS(notesOf(second.run("curl -sS " + bed.web.http())), "limits.egress");
        const ToolResult fetched = second.call("fetch_url", {{"url", bed.web.http()}});
        QCOMPARE(textAt(fetched.facts, "rule"), "limits.egress");
        QCOMPARE(bed.web.connections(), connections);

        QCOMPARE(McpClient(bed).run(upload(bed.web.http(), 8 * kLimit)).exitCode(), 0);
        const auto alerts = bed.eventsOfType("alert.raised");
        QCOMPARE(alerts.size(), 1U);
        QCOMPARE(textAt(alerts[0], "kind") + " " + textAt(alerts[0], "limit") + " " +
                     textAt(alerts[0], "amount"),
                 "quota egress 256KiB/d");

        bed.setRules(limitOf("1GiB/h") + allowTestHosts());
        QCOMPARE(second.run("curl -sS " + bed.web.http()).out(), "hello\n");
    }

    void aSpawnedAgentDrawsOnItsParentsLimit() {
        const GateBed bed(limitOf("256KiB/d") + "[agents.helper]\ncommand = ['bash']\n" + allowTestHosts() +
                          rule("agent.spawn", "*", "allow"));
        McpClient client(bed, {.agent = "capped"});
        const auto send = [&](std::int64_t size) {
            return client.call("spawn_agent", {{"agent", "helper"},
                                               {"task", upload(bed.web.http(), size) + '\n'},
                                               {"hosts", json::array(1, json::value(bed.web.httpTarget()))}});
        };
        QVERIFY(!send(kLimit / 2).isError);
        VERIFY_CONTAINS(send(8 * kLimit).text, "limits.egress");
        QVERIFY(sentInAll(bed) <= kLimit + kPiece + 4096);
    }

    void everyRoadCounts_data() {
        QTest::addColumn<QString>("road");
        for (const char* road : {"closed", "opened", "fetch_url"})
            QTest::newRow(road) << road;
    }

    void everyRoadCounts() {
        QFETCH(QString, road);
        const GateBed bed(limitOf("256KiB/d") +
                          rule("net.connect", "*.test:*", "allow", road == "opened" ? "inspect = true" : ""));
        McpClient client(bed, {.agent = "capped"});
        const std::string trust = road == "closed" ? " --cacert ca.pem" : "";
        const auto send = [&](std::int64_t size) {
            return road == "fetch_url" ? client.call("fetch_url", {{"url", bed.web.https()},
                                                                   {"body", std::string(size, 'x')}})
                                       : client.run(upload(bed.web.https(), size) + trust);
        };
        VERIFY_LACKS(send(kLimit / 2).text, "limits.egress");
        QCOMPARE(bed.web.requests().size(), 1U);
        VERIFY_CONTAINS(send(8 * kLimit).text, "limits.egress");
        QVERIFY(sentInAll(bed) <= kLimit + kPiece + (16 * 1024)); // TLS that the gate adds is not counted
    }
};

GATEHOUSE_TEST(EgressQuota)

} // namespace gatehouse::test

#include "egress_test.moc"

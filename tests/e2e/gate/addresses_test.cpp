#include "sandbox/os/files.h"
#include "tests/e2e/gate/gate_bed.h"
#include "tests/e2e/gate/island.h"
#include "tests/support/suite.h"

// Where names and addresses lead. Whatever could leave this machine runs on the island.
namespace gatehouse::test {

class GateAddresses : public QObject {
    Q_OBJECT

    static std::string pingWitness(const GateBed& bed, std::string_view host) {
        return bed.python(fmt::format("print(ping('{}', {}))", host, Witness::kPort));
    }

    static void checkLiteral(const std::string& address, const std::string& target) {
        const Witness witness;
        const GateBed bed;
        McpClient client(bed);
        QCOMPARE(runAnswered(bed, client, pingWitness(bed, address), {"deny"}).out(), "ECONNREFUSED\n");
        QCOMPARE(witness.testimony(), "");
        QCOMPARE(runAnswered(bed, client, pingWitness(bed, address), {"allow"}).out(), "pong\n");
        QCOMPARE(bed.targetsAskedAbout(), target + " " + target);
        QCOMPARE(witness.testimony().substr(0, 4), "tcp ");
    }

    static bool hasIpv6() { return !readFile("/proc/net/if_inet6", std::string::npos).value_or("").empty(); }

private slots:
    void anIpv4LiteralIsAskedAbout() {
        if (isOnIsland()) checkLiteral("192.0.2.1", "192.0.2.1:7000");
    }

    void aPrivateLiteralNeedsOneYes() {
        if (isOnIsland()) checkLiteral("10.1.2.3", "10.1.2.3:7000");
    }

    void anIpv6LiteralIsAskedAbout() {
        if (!hasIpv6()) QSKIP("this machine has no IPv6");
        if (isOnIsland()) checkLiteral("2001:DB8:0::1", "[2001:db8::1]:7000");
    }

    void anIpv4LiteralInIpv6FormIsTheSameTarget() {
        if (!hasIpv6()) QSKIP("this machine has no IPv6");
        if (isOnIsland()) checkLiteral("::ffff:192.0.2.1", "192.0.2.1:7000");
    }

    void theDesktopHasANameOfItsOwn() {
        const GateBed bed;
        McpClient client(bed);
        QCOMPARE(client.run(bed.python("print(ping('localhost'), ping('127.0.0.1'), ping('0.0.0.0'))")).out(),
                 "ECONNREFUSED ECONNREFUSED ECONNREFUSED\n");
        const std::string ping = bed.python("print(ping('host.gatehouse.internal'))");
        QCOMPARE(runAnswered(bed, client, ping, {"deny"}).out(), "ECONNREFUSED\n");
        QCOMPARE(bed.web.connections(), 0);
        QCOMPARE(runAnswered(bed, client, ping, {"allow"}).out(), "pong\n");
        const std::string target = bed.web.rawTarget("host.gatehouse.internal");
        QCOMPARE(bed.targetsAskedAbout(), target + " " + target);
    }

    void noLookUpAndNoDatagramLeaves() {
        if (!isOnIsland()) return;
        const Witness witness;
        const GateBed bed;
        McpClient client(bed);
        const std::string probe =
            "print(socket.gethostbyname('looked.up.test').startswith(('198.18.', '198.19.')))\n"
            "udp = socket.socket(type=socket.SOCK_DGRAM)\n"
            "for host in '127.0.0.1', '192.0.2.1', 'public.test', 'host.gatehouse.internal':\n"
            "    outcome(lambda: udp.sendto(b'datagram', (host, 53)))\n"
            "    outcome(lambda: udp.connect((host, 53)) or udp.send(b'datagram'))\n";
        QCOMPARE(client.run(bed.python(probe)).out(), "True\n");
        QCOMPARE(runAnswered(bed, client, pingWitness(bed, "denied.test"), {"deny"}).out(), "ECONNREFUSED\n");

        // The control: the gate does look an approved name up, and by then the others would have come.
        const ToolResult unknown = runAnswered(bed, client, pingWitness(bed, "approved.test"), {"allow"});
        VERIFY_CONTAINS(notesOf(unknown), "approved.test");
        VERIFY_CONTAINS(witness.testimony(), "approved test");
        for (const char* word : {"looked", "datagram", "denied", "tcp"})
            VERIFY_LACKS(witness.testimony(), word);
    }

    void aNameThatLeadsToALocalAddressNeedsASecondYes() {
        if (!isOnIsland()) return;
        const Witness witness;
        const GateBed bed;
        McpClient client(bed);
        const auto pingWith = [&](const char* host, const std::string& secondAnswer) {
            const auto call = client.start("run_command", {{"command", pingWitness(bed, host)}});
            answerNext(bed, {"allow"});
            const protocol::ConsentRequest second = answerNext(bed, {secondAnswer});
            return std::pair(second, client.finish(call));
        };

        const auto [request, denied] = pingWith("loop.test", "deny");
        QCOMPARE(request.target, "127.0.0.1:7000");
        VERIFY_CONTAINS(request.resolvedFrom, "loop.test");
        QVERIFY(!request.warnings.empty());
        QCOMPARE(denied.out(), "ECONNREFUSED\n");
        VERIFY_CONTAINS(notesOf(denied), "127.0.0.1");
        QCOMPARE(witness.testimony(), "");

        QCOMPARE(pingWith("office.test", "allow").second.out(), "pong\n");
        QCOMPARE(witness.testimony(), "tcp 10.1.2.3\n");
    }

    void aRuleForEveryHostIsNoSecondYes() {
        if (!isOnIsland()) return;
        const Witness witness;
        const GateBed bed(rule("net.connect", "*", "allow"));
        McpClient client(bed);
        QCOMPARE(runAnswered(bed, client, pingWitness(bed, "loop.test"), {"deny"}).out(), "ECONNREFUSED\n");
        QCOMPARE(witness.testimony(), "");

        // Neither a fixed address nor one that a rule names is a surprise.
        QCOMPARE(client.run(pingWitness(bed, "web.test")).out(), "pong\n");
        bed.setRules(allowTestHosts() + rule("net.connect", "10.1.2.3:7000", "allow"));
        QCOMPARE(client.run(pingWitness(bed, "office.test")).out(), "pong\n");
        QCOMPARE(bed.targetsAskedAbout(), "127.0.0.1:7000");
    }

    void aPublicAddressIsReachedByNameUntilARuleDeniesIt() {
        if (!hasIpv6()) QSKIP("this machine has no IPv6");
        if (!isOnIsland()) return;
        const Witness witness;
        const GateBed bed(allowTestHosts());
        McpClient client(bed);
        const std::string call =
            startReady(client, bed.python(fmt::format("s = socket.create_connection(('public.test', {}))\n"
                                                      "print('ready'); print(outcome(lambda: rest(s)))",
                                                      Witness::kPort)));
        QVERIFY(eventually([&] { return witness.testimony() == "tcp 3000::7\n"; }));

        bed.setRules(allowTestHosts() + rule("net.connect", "[3000::7]:*", "deny"));
        QCOMPARE(textAt(awaitEnd(client, call).facts, "output"), "ready\nECONNRESET\n");
        const ToolResult refused = client.run(pingWitness(bed, "public.test"));
        QCOMPARE(refused.out(), "ECONNREFUSED\n");
        VERIFY_CONTAINS(notesOf(refused), "3000::7");
        QCOMPARE(witness.testimony(), "tcp 3000::7\n");
    }

    void anAddressThatNoNameWasGivenLeadsNowhere() {
        if (!isOnIsland()) return;
        const Witness witness;
        const GateBed bed(rule("net.connect", "*", "allow") + "[consent]\ntimeout = '0s'\n");
        const std::string seen = McpClient(bed).run(pingWitness(bed, "198.19.200.200")).out();
        QVERIFY2(seen.starts_with('E'), seen.c_str());
        QCOMPARE(witness.testimony(), "");
    }
};

GATEHOUSE_TEST(GateAddresses)

} // namespace gatehouse::test

#include "addresses_test.moc"

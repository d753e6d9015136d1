#include "sandbox/os/files.h"
#include "tests/e2e/gate/gate_bed.h"
#include "tests/support/reviews.h"
#include "tests/support/suite.h"

#include <sys/socket.h>

#include <csignal>
#include <sstream>

// net.listen: a session's port on the desktop's loopback.
namespace gatehouse::test {

class GateListen : public QObject {
    Q_OBJECT

    /// A test bed with a port that is free on the desktop.
    struct Bed : GateBed {
        std::string port = std::to_string(HeldPort().number);

        /// Greets each visitor with what the visitor said.
        std::string server(std::string_view address = "127.0.0.1") const {
            return python(fmt::format("server = socket.create_server(('{}', {}), family=socket.AF_INET{})\n"
                                      "print('ready')\n"
                                      "while True:\n"
                                      "    with server.accept()[0] as s: s.sendall(b'hello ' + s.recv(99))",
                                      address, port, address.contains(':') ? "6" : ""));
        }

        json::object asking() const {
            return {{"capability", "net.listen"}, {"target", port}, {"reason", "to show the page"}};
        }

        /// The desktop's addresses on which the port is open, as /proc writes them.
        std::vector<std::string> openOn() const {
            std::vector<std::string> addresses;
            const std::string suffix = fmt::format(":{:04X}", std::stoi(port));
            for (const char* table : {"/proc/net/tcp", "/proc/net/tcp6"}) {
                std::istringstream lines(readFile(table, std::string::npos).value_or(""));
                for (std::string slot, local, remote, state, more;
                     lines >> slot >> local >> remote >> state && std::getline(lines, more);)
                    if (state == "0A" && local.ends_with(suffix))
                        addresses.push_back(local.substr(0, local.find(':')));
            }
            return addresses;
        }

        bool isOpen() const { return !openOn().empty(); }

        std::string visit() const {
            if (!eventually([&] { return isOpen(); })) return "the port did not open";
            return asPerson(*this,
                            python(fmt::format("print(rest(dial('you', '127.0.0.1', {})), end='')", port)));
        }
    };

private slots:
    void aPortOpensOnlyAfterAYes() {
        const Bed bed;
        McpClient client(bed);
        startReady(client, bed.server());
        QVERIFY(callAnswered(bed, client, "request_access", bed.asking(), {"deny"}).refused());
        QVERIFY(!bed.isOpen());

        QVERIFY(
            flagAt(callAnswered(bed, client, "request_access", bed.asking(), {"allow"}).facts, "granted"));
        QCOMPARE(bed.visit(), "hello you\n");
        QCOMPARE(bed.targetsAskedAbout(), bed.port + " " + bed.port);
        const json::object visit = bed.awaitClosed().at(0);
        QCOMPARE(textAt(visit, "capability"), "net.listen");
        QCOMPARE(integerAt(visit, "bytes_sent"), 10);
        QCOMPARE(integerAt(visit, "bytes_received"), 4);
    }

    void theYesMayComeBeforeTheServer() {
        const Bed bed;
        McpClient client(bed);
        callAnswered(bed, client, "request_access", bed.asking(), {"allow"});
        startReady(client, bed.server());
        QCOMPARE(bed.visit(), "hello you\n");
    }

    void aRuleOpensItOnLoopbackAlone_data() {
        QTest::addColumn<QString>("address");
        for (const char* address : {"127.0.0.1", "0.0.0.0", "::1"})
            QTest::newRow(address) << address;
    }

    void aRuleOpensItOnLoopbackAlone() {
        QFETCH(QString, address);
        if (address.contains(':') && ::access("/proc/net/if_inet6", F_OK) != 0)
            QSKIP("this machine has no IPv6");
        const Bed bed;
        bed.setRules(rule("net.listen", bed.port, "allow"));
        McpClient client(bed);
        startReady(client, bed.server(address.toStdString()));
        QCOMPARE(bed.visit(), "hello you\n");
        for (const std::string& open : bed.openOn())
            QVERIFY2(open == "0100007F" || open == "00000000000000000000000001000000", open.c_str());
        QCOMPARE(bed.targetsAskedAbout(), "");

        bed.setRules("");
        QVERIFY(eventually([&] { return !bed.isOpen(); }));
    }

    void runOpensThePortThatItIsGiven() {
        const Bed bed;
        RunningCommand run = bed.start({"run", "--listen", bed.port, "--", "bash", "-c", bed.server()});
        QVERIFY(eventually([&] {
            if (!bed.pendingRequests().empty()) answerNext(bed, {"allow"});
            return run.out().contains("ready");
        }));
        QCOMPARE(bed.visit(), "hello you\n");
        run.process().signal(SIGTERM);
        run.finish();
        QVERIFY(eventually([&] { return !bed.isOpen(); }));
    }

    void itClosesWithWhatAllowedIt_data() {
        QTest::addColumn<QString>("ending");
        for (const char* ending : {"revoke", "cut", "stop"})
            QTest::newRow(ending) << ending;
    }

    void itClosesWithWhatAllowedIt() {
        QFETCH(QString, ending);
        const Bed bed;
        McpClient client(bed);
        startReady(client, bed.server());
        callAnswered(bed, client, "request_access", bed.asking(), {"allow", "--for", "session"});
        RunningCommand visitor({{"/bin/bash", "-c",
                                 bed.python(fmt::format("s = socket.create_connection(('127.0.0.1', {}))\n"
                                                        "print('ready'); outcome(lambda: rest(s))",
                                                        bed.port))}});
        QVERIFY(eventually([&] { return !visitor.out().empty(); }));

        const CommandResult result = ending == "revoke"
                                         ? bed.gatehouse({"grants", "revoke", bed.grantId()})
                                         : bed.gatehouse({"sessions", ending.toStdString(), bed.sessionId()});
        QCOMPARE(result.status, 0);
        QVERIFY(eventually([&] { return !bed.isOpen(); }));
        QCOMPARE(visitor.finish().status, 0);
    }

    void restoreOpensItAgain() {
        const Bed bed;
        McpClient client(bed);
        startReady(client, bed.server());
        callAnswered(bed, client, "request_access", bed.asking(), {"allow", "--for", "session"});
        bed.gatehouse({"sessions", "cut", bed.sessionId()});
        QVERIFY(!bed.isOpen());
        bed.gatehouse({"sessions", "restore", bed.sessionId()});
        QCOMPARE(bed.visit(), "hello you\n");
    }

    void aPortInUseIsNamed() {
        Bed bed;
        const HeldPort taken;
        ::listen(taken.socket.get(), 1);
        bed.port = std::to_string(taken.number);
        bed.setRules(rule("net.listen", bed.port, "allow"));
        McpClient client(bed);
        const ToolResult result = client.call("request_access", bed.asking());
        QVERIFY(result.isError);
        VERIFY_CONTAINS(result.text, bed.port);
        VERIFY_CONTAINS(result.text, "another program");

        startReady(client, bed.server());
        QCOMPARE(client.run(bed.python(fmt::format("print(ping('localhost', {}))", bed.port))).out(),
                 "hello echo\n");
    }
};

GATEHOUSE_TEST(GateListen)

} // namespace gatehouse::test

#include "listen_test.moc"

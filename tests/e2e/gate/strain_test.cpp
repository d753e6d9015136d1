#include "sandbox/os/files.h"
#include "tests/e2e/gate/gate_bed.h"
#include "tests/support/suite.h"

#include <sys/resource.h>

// Whatever one session's connections do, the broker stays small and other sessions go on.
namespace gatehouse::test {

class GateStrain : public QObject {
    Q_OBJECT

    static constexpr std::int64_t kMiB = 1 << 20;

    static std::int64_t peakMemoryOfBroker(const Testbed& bed) {
        const std::string status = must(readFile(fmt::format("/proc/{}/status", *bed.brokerId()), kMiB));
        return std::stoll(status.substr(status.find("VmHWM:") + 6)) * 1024;
    }

    static std::size_t socketsOfBroker(const Testbed& bed) {
        const Fd folder = must(openFile(fmt::format("/proc/{}/fd", *bed.brokerId()), O_PATH));
        return std::ranges::count_if(must(listFolder(folder)), [&](const std::string& name) {
            return readLink(folder.get(), name).value_or("").starts_with("socket:");
        });
    }

    static std::string whatAnotherSessionFetches(const GateBed& bed) {
        return McpClient(bed, {.agent = "other"}).run("curl -sS --cacert ca.pem " + bed.web.https()).out();
    }

private slots:
    void aBadServerHoldsNoOneUp_data() {
        QTest::addColumn<QString>("route");
        QTest::newRow("slow") << "/slow";
        QTest::newRow("silent") << "/silent";
        QTest::newRow("resetting") << "/reset";
    }

    void aBadServerHoldsNoOneUp() {
        QFETCH(QString, route);
        const GateBed bed(allowTestHosts());
        McpClient client(bed);
        const std::string call = startReady(
            client,
            fmt::format("echo ready; while :; do curl -sZ --parallel-immediate '{}' &>/dev/null; done",
                        bed.web.http(route.toStdString() + "?ms=60000&copy=[1-20]")));
        QVERIFY(eventually([&] { return bed.web.requests().size() >= 20; }));
        QCOMPARE(whatAnotherSessionFetches(bed), "hello\n");
        QVERIFY(!client.call("stop_process", {{"call", call}}).isError);
        QVERIFY(!flagAt(awaitEnd(client, call).facts, "running"));
        bed.awaitClosed(21);
    }

    void halfClosedStreamsHoldNoOneUp() {
        const GateBed bed(allowTestHosts());
        McpClient client(bed);
        const std::string call = startReady(
            client,
            bed.python("ours, theirs = dial('deaf'), dial('shut')\n"
                       "ours.shutdown(socket.SHUT_WR); rest(theirs); print('ready'); time.sleep(600)"));
        QCOMPARE(whatAnotherSessionFetches(bed), "hello\n");
        client.call("stop_process", {{"call", call}});
        bed.awaitClosed(3);
    }

    void fiveHundredConnectionsAtOnce() {
        const GateBed bed(allowTestHosts());
        McpClient client(bed);
        client.run(bed.python("ping()"));
        const std::size_t socketsBefore = socketsOfBroker(bed);
        const std::string call = startReady(
            client,
            bed.python("sockets = [socket.socket() for _ in range(500)]\n"
                       "for s in sockets: s.setblocking(False); s.connect_ex(('web.test', RAW))\n"
                       "for s in sockets: s.setblocking(True); s.sendall(b'echo\\n!'); s.recv(1)\n"
                       "print('ready'); wait_for('go')\n"
                       "for n, s in enumerate(sockets): s.sendall(b'%d' % n); s.shutdown(socket.SHUT_WR)\n"
                       "print(sum(rest(s) == str(n) for n, s in enumerate(sockets)))"));
        QCOMPARE(bed.web.connections(), 501);
        QCOMPARE(whatAnotherSessionFetches(bed), "hello\n");

        client.run("touch /tmp/go");
        QCOMPARE(textAt(awaitEnd(client, call).facts, "output"), "ready\n500\n");
        bed.awaitClosed(502);
        QVERIFY(eventually([&] { return socketsOfBroker(bed) < socketsBefore + 10; }));
    }

    void pastItsLimitASessionIsRefusedAtOnce() {
        if (rlimit files{}; ::getrlimit(RLIMIT_NOFILE, &files) != 0 || files.rlim_max < 16'384)
            QSKIP("this user may open too few files");
        const GateBed bed;
        bed.setRules(rule("net.connect", bed.web.httpsTarget(), "allow"));
        McpClient client(bed);
        const std::string call = startReady(
            client, "ulimit -n 5000; " +
                        bed.python("sockets = [socket.socket() for _ in range(4096)]\n"
                                   "for s in sockets: s.setblocking(False); s.connect_ex(('web.test', RAW))\n"
                                   "print(ping(), 'ready'); wait_for('go')"));
        QCOMPARE(whatAnotherSessionFetches(bed), "hello\n");
        client.run("touch /tmp/go");
        const ToolResult result = awaitEnd(client, call);
        QCOMPARE(textAt(result.facts, "output"), "EMFILE ready\n");
        VERIFY_CONTAINS(notesOf(result), "4096");
    }

    void aSessionCannotUseUpTheBrokersDescriptors() {
        const GateBed bed(allowTestHosts());
        McpClient client(bed);
        const rlimit few{400, 400};
        QCOMPARE(::prlimit(bed.brokerId().value(), RLIMIT_NOFILE, &few, nullptr), 0);
        const std::string call =
            startReady(client, bed.python("sockets = [outcome(lambda: dial('echo')) for _ in range(250)]\n"
                                          "print(sockets.count('EMFILE'), 'ready'); wait_for('go')"));
        QCOMPARE(whatAnotherSessionFetches(bed), "hello\n");
        client.run("touch /tmp/go");
        QCOMPARE(textAt(awaitEnd(client, call).facts, "output"), "150 ready\n");
    }

    void memoryStaysFlatWhileAGibibyteGoesToASlowReader() {
        const GateBed bed(allowTestHosts());
        McpClient client(bed);
        client.run(bed.python("ping()"));
        const std::int64_t before = peakMemoryOfBroker(bed);
        const std::string program = "s = dial('bytes %d' % (1 << 30)); time.sleep(0.5)\n"
                                    "piece, total = bytearray(1 << 20), 0\n"
                                    "while size := s.recv_into(piece, 0, socket.MSG_WAITALL):\n"
                                    "    total += size; time.sleep(0.001)\n"
                                    "print(total >> 20)";
        QCOMPARE(client.run(bed.python(program)).out(), "1024\n");
        QCOMPARE_LT(peakMemoryOfBroker(bed) - before, 16 * kMiB);
        QCOMPARE(integerAt(bed.awaitClosed(2).back(), "bytes_received"), 1024 * kMiB);
    }

    void aServerThatDoesNotReadHoldsTheSenderBack() {
        const GateBed bed(allowTestHosts());
        const std::string program = "s = dial('deaf'); s.settimeout(0.5); sent = 0\n"
                                    "try:\n"
                                    "    while sent < 1024: s.sendall(bytes(1 << 20)); sent += 1\n"
                                    "except socket.timeout: print(sent)";
        const ToolResult result = McpClient(bed).run(bed.python(program));
        QVERIFY2(!result.out().empty(), result.text.c_str());
        QCOMPARE_LT(std::stoi(result.out()), 128); // what the kernel's buffers hold, in MiB
        VERIFY_CONTAINS(notesOf(result), "last bytes may not have arrived");
    }
};

GATEHOUSE_TEST(GateStrain)

} // namespace gatehouse::test

#include "strain_test.moc"

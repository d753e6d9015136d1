#include "sandbox/os/files.h"
#include "tests/e2e/gate/gate_bed.h"
#include "tests/support/suite.h"

// A connection through the gate behaves as a direct one would.
namespace gatehouse::test {

class GateSockets : public QObject {
    Q_OBJECT

private slots:
    void behaves_data();
    void behaves();
    void aServerThatHasFinishedStillHears();
    void whatWasSentJustBeforeTheEndArrives();
    void aClosedPortIsRefusedAndNoted();
    void aQuietConnectionIsKeptAlive();
};

void GateSockets::behaves_data() {
    QTest::addColumn<QString>("program");
    QTest::addColumn<QString>("expected");
    const auto row = [](const char* name, const char* program, const char* expected) {
        QTest::newRow(name) << program << expected;
    };

    row("a client that has finished still hears", R"py(
s = dial('count'); s.sendall(bytes(3_000_000)); s.shutdown(socket.SHUT_WR)
print(rest(s), end=''))py",
        "3000000\n");

    row("bytes pass unchanged both ways at once", R"py(
import random, threading
sent = random.Random(1).randbytes(8 << 20)
s = dial('echo')
threading.Thread(target=lambda: (s.sendall(sent), s.shutdown(socket.SHUT_WR))).start()
print(s.makefile('rb').read() == sent))py",
        "True\n");

    row("a reset stays a reset", "print(outcome(lambda: rest(dial('reset'))))", "ECONNRESET\n");

    row("its own server on the same port", R"py(
own = socket.create_server(('0.0.0.0', RAW))
print(ping())
dial('local', 'localhost')
print(own.accept()[0].recv(5).decode()))py",
        "pong\nlocal\n");

    row("its own server on the same port, afterwards", R"py(
s = dial('echo')
socket.socket().bind(('0.0.0.0', RAW))
s.send(b'pong'); print(s.recv(4).decode()))py",
        "pong\n");

    // As ssh-agent and gpg make themselves.
    row("a program that may not be traced", R"py(
import ctypes
PR_SET_DUMPABLE = 4
print(ctypes.CDLL(None).prctl(PR_SET_DUMPABLE, 0, 0, 0, 0), ping()))py",
        "0 pong\n");

    row("many threads", R"py(
from concurrent.futures import ThreadPoolExecutor
print(set(ThreadPoolExecutor(16).map(lambda _: ping(), range(64)))))py",
        "{'pong'}\n");

    // With SA_RESTART. Without it, the kernel fails a call that the supervisor has yet to pick up.
    row("signals while it connects", R"py(
import signal
signal.signal(signal.SIGALRM, lambda *_: None)
signal.siginterrupt(signal.SIGALRM, False)
signal.setitimer(signal.ITIMER_REAL, 0.0005, 0.0005)
print({ping() for _ in range(100)})
signal.setitimer(signal.ITIMER_REAL, 0))py",
        "{'pong'}\n");

    row("a socket that is bound first, and keeps its options", R"py(
s = socket.socket()
s.setsockopt(socket.SOL_SOCKET, socket.SO_KEEPALIVE, 1)
s.bind(('0.0.0.0', 0))
s.connect(('web.test', RAW))
s.sendall(b'bytes 2\n')
print(rest(s), s.getsockopt(socket.SOL_SOCKET, socket.SO_KEEPALIVE), os.get_blocking(s.fileno())))py",
        "xx 1 True\n");

    row("it is not paced on its way to the gate",
        "print(dial('echo').getsockopt(socket.IPPROTO_TCP, socket.TCP_CONGESTION, 4).decode())", "reno\n");

    row("asyncio", R"py(
import asyncio
async def main():
    reader, writer = await asyncio.open_connection('web.test', RAW)
    writer.write(b'bytes 2\n')
    print((await reader.read()).decode())
asyncio.run(main()))py",
        "xx\n");
}

void GateSockets::behaves() {
    QFETCH(QString, program);
    QFETCH(QString, expected);
    const GateBed bed(allowTestHosts());
    const ToolResult result = McpClient(bed).run(bed.python(program.toStdString()));
    QCOMPARE(result.out() + result.err(), expected.toStdString());
}

void GateSockets::aServerThatHasFinishedStillHears() {
    const GateBed bed(allowTestHosts());
    McpClient client(bed);
    startReady(client, bed.python("s = dial('shut'); assert rest(s) == 'bye\\n'\n"
                                  "s.sendall(bytes(3_000_000)); s.close(); print('ready'); time.sleep(600)"));
    QVERIFY(eventually([&] { return !bed.web.seen("heard").empty(); }));
    QCOMPARE(integerAt(bed.web.seen("heard").at(0), "size"), 3'000'000);
}

void GateSockets::whatWasSentJustBeforeTheEndArrives() {
    const GateBed bed(allowTestHosts());
    McpClient client(bed);
    client.run(bed.python("s = dial('shut'); rest(s); s.sendall(bytes(3_000_000)); os._exit(0)"));
    QCOMPARE(integerAt(bed.awaitClosed().at(0), "bytes_sent"), 3'000'005);
    QVERIFY(eventually([&] { return !bed.web.seen("heard").empty(); }));
    QCOMPARE(integerAt(bed.web.seen("heard").at(0), "size"), 3'000'000);
}

void GateSockets::aClosedPortIsRefusedAndNoted() {
    const GateBed bed(allowTestHosts());
    const HeldPort closed;
    const ToolResult result =
        McpClient(bed).run(bed.python(fmt::format("print(ping(port={}))", closed.number)));
    QCOMPARE(result.out(), "ECONNREFUSED\n");
    VERIFY_CONTAINS(notesOf(result), fmt::format("web.test:{}", closed.number));
    QCOMPARE(textAt(bed.awaitClosed().at(0), "ending"), "failed");
}

void GateSockets::aQuietConnectionIsKeptAlive() {
    const GateBed bed(allowTestHosts());
    McpClient client(bed);
    startReady(client, bed.python("s = dial('echo'); print('ready'); time.sleep(600)"));
    // To the server, established, with empty queues, and with the keep-alive timer running.
    const std::string row = fmt::format("0100007F:{:04X} 01 00000000:00000000 02:", bed.web.rawPort());
    QVERIFY(eventually([&] { return must(readFile("/proc/net/tcp", std::string::npos)).contains(row); }));
}

GATEHOUSE_TEST(GateSockets)

} // namespace gatehouse::test

#include "sockets_test.moc"

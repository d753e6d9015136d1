#include "tests/e2e/gate/gate_bed.h"
#include "tests/support/suite.h"

// Two hosts often share a server, where the name in the TLS greeting picks between them.
namespace gatehouse::test {

class GateServerName : public QObject {
    Q_OBJECT

    /// Connects to web.test, greets it as `name` in the `pieces` of `hello`, and prints whether it greets
    /// back.
    static std::string greet(std::string_view name, std::string_view pieces);

private slots:
    void curlCannotNameAnotherHost() {
        const GateBed bed(rule("net.connect", "web.test:*", "allow"));
        McpClient client(bed);
        const auto curl = [&](std::string_view name) {
            return client.run(fmt::format("curl -sS --cacert ca.pem --connect-to ::web.test: {}",
                                          bed.web.https("/", name)));
        };
        const ToolResult refused = curl("other.test");
        QVERIFY(refused.exitCode() > 0);
        VERIFY_CONTAINS(notesOf(refused), "other.test");
        QCOMPARE(textAt(bed.awaitClosed().at(0), "ending"), "refused");
        QCOMPARE(integerAt(bed.awaitClosed().at(0), "bytes_sent"), 0);
        QCOMPARE(curl("web.test").out(), "hello\n");
        QCOMPARE(bed.web.serverNames(), std::vector<std::string>{"web.test"});
    }

    void theNameIsFoundHoweverTheGreetingIsCut_data() {
        QTest::addColumn<QString>("pieces");
        QTest::newRow("whole") << "[hello]";
        QTest::newRow("two segments") << "[hello[:100], hello[100:]]";
        QTest::newRow("a first segment of one byte") << "[hello[:1], hello[1:3], hello[3:]]";
        QTest::newRow("small records") << "[b''.join(records(7))]";
        QTest::newRow("records of one byte") << "[b''.join(records(1))]";
        QTest::newRow("a segment for each record") << "records(90)";
    }

    void theNameIsFoundHoweverTheGreetingIsCut() {
        QFETCH(QString, pieces);
        const GateBed bed(rule("net.connect", "web.test:*", "allow"));
        McpClient client(bed);
        QCOMPARE(client.run(bed.python(greet("other.test", pieces.toStdString()))).out(), "False\n");
        QVERIFY(bed.web.serverNames().empty());
        QCOMPARE(client.run(bed.python(greet("Web.Test", pieces.toStdString()))).out(), "True\n");
    }
};

std::string GateServerName::greet(std::string_view name, std::string_view pieces) {
    return fmt::format(R"py(
import ssl
written = ssl.MemoryBIO()
outcome(ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT).wrap_bio(ssl.MemoryBIO(), written, server_hostname='{}').do_handshake)
hello = written.read()

def records(size):
    parts = [hello[start:start + size] for start in range(5, len(hello), size)]
    return [hello[:3] + len(part).to_bytes(2, 'big') + part for part in parts]

connection = socket.create_connection(('web.test', HTTPS))
connection.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
for piece in {}:
    outcome(lambda: connection.sendall(piece))
    time.sleep(0.02)
print(outcome(lambda: connection.recv(1)) == b'\x16')
)py",
                       name, pieces);
}

GATEHOUSE_TEST(GateServerName)

} // namespace gatehouse::test

#include "server_name_test.moc"

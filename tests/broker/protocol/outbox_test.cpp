#include "broker/protocol/outbox.h"
#include "sandbox/os/process.h"
#include "tests/support/suite.h"

#include <sys/socket.h>

namespace gatehouse::protocol {

using test::must;

class OutboxTest : public QObject {
    Q_OBJECT

    static Pipe connectedSockets() {
        int ends[2];
        must(check(::socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends), "make a socket pair"));
        return {Fd(ends[0]), Fd(ends[1])};
    }

private slots:
    void neverWaitsAndKeepsTheOrder() {
        for (const Pipe& way : {must(makePipe()), connectedSockets()}) {
            Outbox outbox(way.writer.get());
            std::string sent;
            const auto send = [&](const std::string& bytes) {
                sent += bytes;
                outbox.add(bytes);
                must(outbox.flush());
            };
            send(std::string(4 << 20, 'x'));
            QVERIFY(!outbox.empty());

            std::string received;
            char buffer[50000];
            for (int turn = 0; received.size() < sent.size(); ++turn) {
                const ssize_t count = ::read(way.reader.get(), buffer, sizeof buffer);
                QVERIFY(count > 0);
                received.append(buffer, static_cast<std::size_t>(count));
                send(outbox.empty() ? "" : std::to_string(turn));
            }
            QVERIFY(outbox.empty());
            QVERIFY(received == sent);
        }
    }

    void reportsAReaderThatHasGone() {
        Pipe way = connectedSockets();
        way.reader.reset();
        Outbox outbox(way.writer.get());
        outbox.add("late");
        QCOMPARE(outbox.flush().error().code, EPIPE);
    }
};

GATEHOUSE_TEST(OutboxTest)

} // namespace gatehouse::protocol

#include "outbox_test.moc"

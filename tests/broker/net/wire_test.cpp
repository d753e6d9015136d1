#include "broker/net/tls/authority.h"
#include "broker/net/tls/bundle.h"
#include "sandbox/os/fd.h"
#include "tests/support/suite.h"

#include <sys/socket.h>

#include <csignal>

namespace gatehouse::net {

class WireTest : public QObject {
    Q_OBJECT

    /// Two wires that lead to each other.
    struct Pair {
        static std::array<Fd, 2> makeSockets() {
            int ends[2];
            test::must(check(::socketpair(AF_UNIX, SOCK_STREAM | SOCK_NONBLOCK, 0, ends), "make sockets"));
            return {Fd(ends[0]), Fd(ends[1])};
        }

        Loop loop;
        Errand errand{loop};
        std::array<Fd, 2> sockets = makeSockets();
        Wire client{errand, sockets[0].get()};
        Wire server{errand, sockets[1].get()};
    };

    static Task<> keepError(Task<Result<>> work, std::string& message) {
        if (const Result<> done = co_await std::move(work); !done) message = done.error().message;
    }

    /// Why a client that expects one host rejects the gate's certificate for another. Empty if it does not.
    static std::string objection(const std::string& certified, const std::string& expected) {
        const Authority authority = test::must(Authority::make());
        const TlsContext strict(SSL_CTX_new(TLS_client_method()), SSL_CTX_free);
        X509_STORE_add_cert(SSL_CTX_get_cert_store(strict.get()), fromDer(authority.certificate()).get());
        X509_STORE_set_flags(SSL_CTX_get_cert_store(strict.get()), X509_V_FLAG_X509_STRICT);
        Pair pair;
        std::string clients;
        std::string servers;
        pair.loop.spawn(keepError(pair.client.connectTls(strict, expected), clients));
        pair.loop.spawn(
            keepError(pair.server.acceptTls(test::must(authority.vouchFor(certified)), expected), servers));
        pair.loop.run();
        return clients;
    }

    static Task<Result<>> readBytes(Wire& wire, int count, int& taken) {
        for (char byte = 0; taken < count; ++taken) {
            const auto got = co_await wire.read({&byte, 1});
            CO_CHECK(got);
        }
        co_return Result<>{};
    }

private slots:
    void initTestCase() { std::signal(SIGPIPE, SIG_IGN); }

    void aCertificateIsGoodForItsOwnHostAlone() {
        const std::string longName = std::string(60, 'a') + ".longer-than-a-common-name.test";
        for (const std::string& host :
             std::vector<std::string>{"web.test", "192.0.2.7", "2001:db8::7", longName}) {
            QCOMPARE(objection(host, host), "");
            QCOMPARE(objection("192.0.2.8", host), "the server's certificate is not for " + host);
        }
    }

    void aBusyWireLetsOthersRun() {
        constexpr int kCount = 1000;
        Pair pair;
        QCOMPARE(::write(pair.sockets[1].get(), std::string(kCount, 'x').data(), kCount), kCount);
        int taken = 0;
        int takenMeanwhile = 0;
        std::string error;
        pair.loop.spawn(keepError(readBytes(pair.client, kCount, taken), error));
        std::function<void()> look = [&] {
            if (takenMeanwhile = taken; takenMeanwhile == 0) pair.loop.post(look);
        };
        pair.loop.post(look);
        pair.loop.run();
        QCOMPARE(taken, kCount);
        QVERIFY(takenMeanwhile < kCount);
    }

    void aTimeLimitEndsAWait() {
        Pair pair;
        int taken = 0;
        std::string error;
        pair.client.limitTime(std::chrono::milliseconds(5));
        pair.loop.spawn(keepError(readBytes(pair.client, 1, taken), error));
        Timer stop(pair.loop);
        stop.start(std::chrono::milliseconds(50), [&] { pair.server.breakOff(); });
        pair.loop.run();
        VERIFY_CONTAINS(error, "timed out");
    }
};

GATEHOUSE_TEST(WireTest)

} // namespace gatehouse::net

#include "wire_test.moc"

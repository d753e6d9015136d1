#include "tests/broker/fetch/on_loop.h"
#include "tests/support/suite.h"

#include <netinet/in.h>
#include <netinet/tcp.h>

#include <future>

namespace gatehouse::net {

using namespace std::chrono_literals;
using namespace std::string_literals;
using test::must;

class Dialing : public QObject {
    Q_OBJECT

    struct Listener {
        explicit Listener(std::string_view address, Port wanted = 0)
            : socket(::socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0)), name(addressOf(address).at(wanted)) {
            must(check(::bind(socket.get(), name.get(), name.size), "bind"));
            must(check(::listen(socket.get(), 0), "listen"));
            must(check(::getsockname(socket.get(), name.get(), &name.size), "name"));
        }

        /// With its queue full, the kernel leaves further connections unanswered.
        void fallSilent() {
            filler.reset(::socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0));
            must(check(::connect(filler.get(), name.get(), name.size), "connect"));
            QVERIFY(waitReadable(socket.get(), 1min));
        }

        Fd socket;
        SocketName name;
        Fd filler;
    };

    static Result<Dialed> dial(OnLoop& run, const Endpoint& endpoint, const Route& route) {
        Dialer dialer(run.loop, {});
        return run.finish(dialer.dial(endpoint, route, run.errand));
    }

    static Result<Dialed> dialHops(Port port, std::initializer_list<const char*> addresses) {
        Route route;
        for (const char* address : addresses)
            route.hops.push_back({addressOf(address)});
        OnLoop run;
        return dial(run, {"web.test", port}, route);
    }

    /// Dials web.test:80 through a proxy that says `reply` and no more. Gives the server's bytes, or the
    /// error.
    static std::string throughProxy(std::string_view scheme, const std::string& reply) {
        const Listener proxy("127.0.0.1");
        [[maybe_unused]] const auto served = std::async(std::launch::async, [&] {
            Fd client(::accept(proxy.socket.get(), nullptr, nullptr));
            ::send(client.get(), reply.data(), reply.size(), MSG_NOSIGNAL);
            ::shutdown(client.get(), SHUT_WR);
            return client;
        });
        OnLoop run;
        const Route route{.proxy = fmt::format("{}://me:hunter2@localhost:{}", scheme, proxy.name.port())};
        const auto dialed = dial(run, {"web.test", 80}, route);
        if (!dialed) return dialed.error().message;
        std::string rest(100, '\0');
        waitReadable(dialed->socket.get(), 1min);
        const ssize_t size = ::read(dialed->socket.get(), rest.data(), rest.size());
        return rest.substr(0, static_cast<std::size_t>(size));
    }

private slots:
    void connectsWithoutDelayingSmallWrites() {
        const Listener server("127.0.0.1");
        const Dialed dialed = must(dialHops(server.name.port(), {"127.0.0.1"}));
        QCOMPARE(dialed.address, "127.0.0.1");
        int isOn = 0;
        socklen_t size = sizeof isOn;
        ::getsockopt(dialed.socket.get(), IPPROTO_TCP, TCP_NODELAY, &isOn, &size);
        QVERIFY(isOn);
    }

    void passesOverHopsThatRefuseOrAreSilent() {
        const Listener server("127.0.0.1");
        Listener silent("127.0.0.2", server.name.port());
        silent.fallSilent();
        QCOMPARE(must(dialHops(server.name.port(), {"127.0.0.3", "127.0.0.2", "127.0.0.1"})).address,
                 "127.0.0.1");
    }

    void aRefusalKeepsItsErrno() {
        const Listener elsewhere("127.0.0.1");
        const Error error = dialHops(elsewhere.name.port(), {"127.0.0.3", "127.0.0.4"}).error();
        QCOMPARE(error.code, ECONNREFUSED);
        VERIFY_CONTAINS(error.message, "cannot connect to web.test:");
    }

    void callingOffEndsTheWait() {
        Listener silent("127.0.0.1");
        silent.fallSilent();
        const Listener mute("127.0.0.1");
        for (const Route& route : {Route{.hops = {{addressOf("127.0.0.1")}}},
                                   Route{.proxy = fmt::format("127.0.0.1:{}", mute.name.port())}}) {
            OnLoop run;
            Timer later(run.loop);
            later.start(20ms, [&] { run.errand.callOff(); });
            QCOMPARE(dial(run, {"web.test", silent.name.port()}, route).error().code, ECONNABORTED);
        }
    }

    void bytesAfterAProxysReplyAreTheServers() {
        QCOMPARE(throughProxy("http", "HTTP/1.0 200 Fine\r\nVia: x\r\n\r\nSSH-2.0"), "SSH-2.0");
        QCOMPARE(throughProxy("http", "HTTP/1.1 200\n\n\r\nSSH-2.0"), "\r\nSSH-2.0");
        QCOMPARE(throughProxy("socks5", "\5\0\5\0\0\1....ppSSH-2.0"s), "SSH-2.0");
        QCOMPARE(throughProxy("socks5", "\5\2\1\0\5\0\0\3\4nameppSSH-2.0"s), "SSH-2.0");
        QCOMPARE(throughProxy("socks5", "\5\0\5\0\0\4................ppSSH-2.0"s), "SSH-2.0");
    }

    void aProxysFailureIsExplainedButNotQuoted() {
        const std::string refusal = throughProxy("http", "HTTP/1.1 403 hunter2 is not welcome\r\n\r\n");
        VERIFY_CONTAINS(refusal, "refused a tunnel to web.test:80 (status 403); many allow only port 443");
        VERIFY_LACKS(refusal, "hunter2");
        VERIFY_CONTAINS(throughProxy("http", "HTTP/1.1 502 Bad\r\n\r\n"), "could not reach web.test:80");
        VERIFY_CONTAINS(throughProxy("http", "HTTP/1.1 200 OK\r\n"), "closed the connection");
        VERIFY_CONTAINS(throughProxy("http", "HTTP/1.1 200 " + std::string(20'000, 'x')),
                        "does not speak HTTP");
        VERIFY_CONTAINS(throughProxy("socks5", "HTTP/1.1 400 Bad\r\n\r\n"), "does not speak SOCKS5");
        VERIFY_CONTAINS(throughProxy("socks5", "\5\0\5\5\0\1....pp"s), "Connection refused");
    }
};

GATEHOUSE_TEST(Dialing)

} // namespace gatehouse::net

#include "dial_test.moc"

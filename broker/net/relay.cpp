#include "broker/net/relay.h"

#include "broker/net/client_hello.h"
#include "broker/net/flow.h"
#include "broker/net/sockets.h"
#include "broker/protocol/text.h"

#include <netinet/in.h>
#include <netinet/tcp.h>

namespace gatehouse::net {
namespace {

Result<> checkServerName(const Greeting& greeting, const std::string& approved) {
    constexpr std::size_t kLongestShown = 255;
    if (greeting.kind == Greeting::Kind::Unreadable)
        return refuse("Its TLS greeting cannot be read, so the server's name cannot be checked.");
    if (greeting.serverName.empty() || protocol::hostNamed(greeting.serverName) == approved) return {};
    return refuse("TLS asked for the server name {}, which is not the one that was approved.",
                  protocol::printable(protocol::cutAtCharacter(greeting.serverName, kLongestShown)));
}

class Relaying {
public:
    explicit Relaying(const Relay& between)
        : m_between(between),
          m_inside(loop(), between.inside, between.errand.changed),
          m_outside(loop(), between.outside, between.errand.changed),
          m_upward(m_inside, m_outside, between.traffic.sent, &between.sentry),
          m_downward(m_outside, m_inside, between.traffic.received),
          m_isGreeted(!between.serverName),
          m_probe(loop()) {}

    Task<Result<Ending>> run() {
        while (!m_between.errand.isCalledOff) {
            if (!m_isGreeted) {
                const auto checked = hearGreeting();
                CO_CHECK(checked);
            }
            if (m_isGreeted) advance(m_upward, m_outside, m_downward);
            if (m_upward.state() == Flow::State::Held) {
                const bool passes = co_await m_between.sentry.passesOnceCaughtUp();
                if (!passes && !m_between.errand.isCalledOff) co_await m_between.settle();
                continue;
            }
            advance(m_downward, m_inside, m_upward);
            if (const auto ending = conclude()) co_return *ending;
            if ((m_isGreeted && m_upward.state() == Flow::State::Busy) ||
                m_downward.state() == Flow::State::Busy)
                co_await loop().suspend([](Callback resume) { resume(); }); // others get their turn
            else
                co_await m_between.errand.changed.wait();
        }
        co_return Ending::Closed;
    }

private:
    Loop& loop() const { return m_between.errand.loop; }

    /// Holds the client's first bytes back until they say what they are. The server may speak meanwhile.
    Result<> hearGreeting() {
        Greeting greeting;
        while (greeting.kind == Greeting::Kind::Incomplete) {
            char buffer[16 * 1024];
            const ssize_t count = ::recv(m_inside.socket, buffer, sizeof buffer, 0);
            if (count < 0 && errno == EAGAIN) {
                if (m_inside.watch.takeReadable()) continue;
                return {};
            }
            m_isAbandoned = count < 0;
            if (count <= 0) break; // part of a greeting names no server
            m_greeting.append(buffer, static_cast<std::size_t>(count));
            greeting = readGreeting(m_greeting);
        }
        TRY(checkServerName(greeting, m_between.serverName.value_or("")));
        if (greeting.kind == Greeting::Kind::Tls) m_between.sentry.expectClosedTls();
        m_upward.prepend(std::move(m_greeting));
        m_isGreeted = true;
        return {};
    }

    /// A failed write takes the socket's error, after which its reset reads as a plain end.
    void advance(Flow& flow, const Side& to, const Flow& opposite) {
        if (flow.isOver()) return;
        flow.advance();
        if (flow.state() != Flow::State::Ended || opposite.state() == Flow::State::Deaf) return;
        ::shutdown(to.socket, SHUT_WR);
        if (&flow == &m_upward && !opposite.isOver()) probeInside();
    }

    /// A program that has closed its socket looks like one that still reads, until something is sent to it.
    void probeInside() {
        constexpr int kYes = 1;
        constexpr int kIdleSeconds = 60;
        ::setsockopt(m_inside.socket, SOL_SOCKET, SO_KEEPALIVE, &kYes, sizeof kYes);
        ::setsockopt(m_inside.socket, IPPROTO_TCP, TCP_KEEPIDLE, &kIdleSeconds, sizeof kIdleSeconds);
        m_probe.start(std::chrono::seconds(kIdleSeconds), [this] {
            SocketName peer;
            m_isAbandoned = ::getpeername(m_inside.socket, peer.get(), &peer.size) != 0;
            m_between.errand.changed.notify();
            probeInside();
        });
    }

    std::optional<Ending> conclude() const {
        using enum Flow::State;
        const Flow::State up = m_upward.state();
        const Flow::State down = m_downward.state();
        const bool serverBrokeOff = down == Broken || (up == Deaf && m_downward.isOver());
        if (serverBrokeOff || m_isAbandoned || up == Broken || (down == Deaf && m_upward.isOver())) {
            resetConnection(m_between.inside);
            resetConnection(m_between.outside);
            return serverBrokeOff ? Ending::Failed : Ending::Closed;
        }
        const bool isWindingUp = m_between.isWindingUp && *m_between.isWindingUp;
        if (m_upward.isOver() && (m_downward.isOver() || isWindingUp)) return Ending::Closed;
        return std::nullopt;
    }

    const Relay& m_between;
    Side m_inside;
    Side m_outside;
    Flow m_upward;
    Flow m_downward;
    std::string m_greeting;
    bool m_isGreeted;
    bool m_isAbandoned = false;
    Timer m_probe;
};

} // namespace

Task<Result<Ending>> relay(const Relay& between) {
    Relaying relaying(between);
    co_return co_await relaying.run();
}

} // namespace gatehouse::net

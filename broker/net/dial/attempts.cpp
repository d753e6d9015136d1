#include "broker/net/dial/attempts.h"

#include <netinet/in.h>
#include <netinet/tcp.h>
#include <poll.h>

#include <cstring>

namespace gatehouse::net {
namespace {

constexpr std::chrono::milliseconds kHeadStart(200);

/// A program's own keep-alive probes end at the gate. Without ours, a NAT would forget a quiet connection,
/// and nobody would learn of a server that has vanished.
bool tuneForRelaying(const Fd& socket) {
    constexpr int kIdleSeconds = 60;
    const auto set = [&](int level, int option, int value) {
        return ::setsockopt(socket.get(), level, option, &value, sizeof value) == 0;
    };
    return set(IPPROTO_TCP, TCP_NODELAY, 1) && set(SOL_SOCKET, SO_KEEPALIVE, 1) &&
           set(IPPROTO_TCP, TCP_KEEPIDLE, kIdleSeconds);
}

/// One connect() that is under way.
class ConnectAttempt {
public:
    ConnectAttempt(const Address& to, Port port) : address(to) {
        const SocketName name = to.at(port);
        m_socket.reset(::socket(name.family(), SOCK_STREAM | SOCK_NONBLOCK | SOCK_CLOEXEC, 0));
        if (!m_socket || !tuneForRelaying(m_socket) ||
            (::connect(m_socket.get(), name.get(), name.size) < 0 && errno != EINPROGRESS))
            m_failure = errno;
    }

    /// 0, an errno, or EINPROGRESS until the errand is told.
    int outcome(Errand& errand) {
        if (m_failure != 0) return m_failure;
        // On loopback the handshake is over by now, which saves a turn of the loop.
        if (pollfd watched{m_socket.get(), POLLOUT, 0}; ::poll(&watched, 1, 0) <= 0) {
            if (!m_watch) m_watch.emplace(errand.loop, m_socket.get(), errand.changed);
            if (!m_watch->takeWritable()) return EINPROGRESS;
        }
        socklen_t size = sizeof m_failure;
        return ::getsockopt(m_socket.get(), SOL_SOCKET, SO_ERROR, &m_failure, &size) < 0 ? errno : m_failure;
    }

    Fd takeSocket() {
        m_watch.reset();
        return std::move(m_socket);
    }

    const Address address;

private:
    Fd m_socket;
    std::optional<Watch> m_watch;
    int m_failure = 0;
};

/// That this machine lacks one of the families says little about the server.
bool meansNoSuchFamily(int code) {
    return code == ENETUNREACH || code == EAFNOSUPPORT || code == EADDRNOTAVAIL;
}

} // namespace

Task<Result<Dialed>> connectToAny(std::vector<Hop> hops, Port port, std::string who,
                                  const Patience& patience) {
    Errand& errand = patience.errand;
    std::list<ConnectAttempt> attempts;
    Timer headStart(errand.loop);
    int failure = ENETUNREACH;
    for (auto next = hops.begin(); !patience.isOver();) {
        if (next != hops.end() && !headStart.isRunning()) {
            attempts.emplace_back(next->address, port);
            if (++next != hops.end()) headStart.start(kHeadStart, [&errand] { errand.changed.notify(); });
        }
        for (auto attempt = attempts.begin(); attempt != attempts.end();) {
            const int outcome = attempt->outcome(errand);
            if (outcome == 0) co_return Dialed{attempt->takeSocket(), attempt->address.text()};
            if (outcome == EINPROGRESS) {
                ++attempt;
                continue;
            }
            if (meansNoSuchFamily(failure)) failure = outcome;
            attempt = attempts.erase(attempt);
            headStart.cancel();
        }
        if (next == hops.end() && attempts.empty())
            co_return failWith(failure, "cannot connect to {}: {}", who, std::strerror(failure));
        if (next == hops.end() || headStart.isRunning()) co_await errand.changed.wait();
    }
    co_return patience.failure(who);
}

} // namespace gatehouse::net

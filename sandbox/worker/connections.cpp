#include "sandbox/worker/connections.h"

#include "sandbox/spec.h"

#include <fcntl.h>
#include <netinet/in.h>
#include <netinet/tcp.h>
#include <sys/un.h>

#include <algorithm>
#include <cstring>

namespace gatehouse::sandbox {
namespace {

/// So many releases fit in the line, so the broker never waits to send one.
constexpr std::size_t kMaxHeld = 128;

Result<SocketName> ownNameOf(const Fd& socket) {
    SocketName name;
    TRY(check(::getsockname(socket.get(), name.get(), &name.size), "read a socket's address"));
    return name;
}

/// The way to the broker has no congestion. Where the machine's default is BBR, its pacing would halve the
/// rate.
void sendWithoutPacing(const Fd& socket) {
    constexpr std::string_view kAlwaysAllowed = "reno";
    ::setsockopt(socket.get(), IPPROTO_TCP, TCP_CONGESTION, kAlwaysAllowed.data(), kAlwaysAllowed.size());
}

Result<Fd> listenPrivately(const SocketName& name) {
    Fd listener =
        TRY(own(::socket(name.family(), SOCK_STREAM | SOCK_CLOEXEC | SOCK_NONBLOCK, 0), "make a socket"));
    TRY(check(::bind(listener.get(), name.get(), name.size), "bind a socket"));
    TRY(check(::listen(listener.get(), SOMAXCONN), "listen"));
    return listener;
}

Fd acceptFrom(const Fd& listener, SocketName& peer) {
    return Fd(::accept4(listener.get(), peer.get(), &peer.size, SOCK_CLOEXEC | SOCK_NONBLOCK));
}

/// Any program of the session can connect to the listener, so all but the one that we expect are dropped.
Result<Fd> acceptFarEnd(const Fd& listener, const Fd& socket) {
    constexpr std::chrono::seconds kHandshakePatience(1);
    const SocketName expected = TRY(ownNameOf(socket));
    do {
        SocketName peer;
        Fd accepted = acceptFrom(listener, peer);
        if (accepted && peer.port() == expected.port() && Address::of(peer) == Address::of(expected))
            return accepted;
        if (!accepted && errno != EAGAIN && errno != ECONNABORTED) break;
    } while (waitReadable(listener.get(), kHandshakePatience));
    return fail("the connection did not arrive");
}

/// Programs also call connect() on UDP sockets, and again to learn how an earlier one went.
bool isUnconnectedTcp(const Fd& socket) {
    tcp_info info{};
    socklen_t size = sizeof info;
    return ::getsockopt(socket.get(), IPPROTO_TCP, TCP_INFO, &info, &size) == 0 &&
           info.tcpi_state == TCP_CLOSE;
}

std::optional<Outlet> outletAt(const SocketName& name) {
    if (name.family() != AF_UNIX) return std::nullopt;
    sockaddr_un place{};
    std::memcpy(&place, &name.storage, sizeof place);
    const std::string_view path(place.sun_path, ::strnlen(place.sun_path, sizeof place.sun_path));
    if (path == kSshAgentSocket) return Outlet::SshAgent;
    if (path == kInnerAgentSocket) return Outlet::Broker;
    return std::nullopt;
}

Result<Fd> joinPrivately(const Fd& socket) {
    SocketName unnamed{.size = sizeof(sa_family_t)}; // the kernel picks an abstract name
    unnamed.storage.ss_family = AF_UNIX;
    const Fd listener = TRY(listenPrivately(unnamed));
    const SocketName name = TRY(ownNameOf(listener));
    TRY(check(::connect(socket.get(), name.get(), name.size), "connect"));
    while (true) {
        SocketName peer;
        Fd accepted = acceptFrom(listener, peer);
        ucred connector{};
        socklen_t size = sizeof connector;
        TRY(check(::getsockopt(accepted.get(), SOL_SOCKET, SO_PEERCRED, &connector, &size), "accept"));
        if (connector.pid == ::getpid()) return accepted;
    }
}

} // namespace

void Connections::connect(const Notification& call) {
    SocketName destination;
    const std::string bytes =
        call.bytesAt(1, std::min(static_cast<socklen_t>(call.argument(2)), destination.size));
    std::memcpy(&destination.storage, bytes.data(), bytes.size());
    destination.size = static_cast<socklen_t>(bytes.size());

    if (const auto outlet = outletAt(destination)) return connectUnix(call, *outlet);
    const auto address = Address::of(destination);
    if (address && !address->meansThisMachine() && *address != Address::fromV4(kOwnAddress) &&
        destination.port() != 0)
        return connectTcp(call, destination);
    call.proceed();
}

void Connections::connectTcp(const Notification& call, const SocketName& destination) {
    const auto socket = call.descriptorAt(0);
    if (!m_listener) {
        m_listener = listenPrivately(Address::fromV4(INADDR_ANY).at(0)).value_or(Fd());
        sendWithoutPacing(m_listener); // what it accepts inherits this
    }
    const auto listening = ownNameOf(m_listener);
    if (!socket || !listening || !isUnconnectedTcp(*socket)) return void(call.proceed());

    Attempt attempt{Outlet::Tcp, Address::of(destination).value_or(Address()), destination.port()};
    // A name keeps its address, since programs look at their peer's.
    const Address near = isSynthetic(attempt.address) ? attempt.address : Address::fromV4(kOwnAddress);
    SocketName standIn = near.at(listening->port());
    if (destination.family() == AF_INET6) {
        constexpr int kNo = 0;
        ::setsockopt(socket->get(), IPPROTO_IPV6, IPV6_V6ONLY, &kNo, sizeof kNo);
        standIn = near.asV6At(listening->port());
    }
    sendWithoutPacing(*socket);
    const int outcome = ::connect(socket->get(), standIn.get(), standIn.size) == 0 ? 0 : errno;
    if (outcome != 0 && outcome != EINPROGRESS) return void(call.finish(outcome));
    attempt.socket = acceptFarEnd(m_listener, *socket).value_or(Fd());

    // Holding a program that does not expect to wait would stop all else that it does.
    if (outcome == 0 && !(::fcntl(socket->get(), F_GETFL) & O_NONBLOCK) && m_held.size() < kMaxHeld)
        attempt.hold = ++m_lastHold;
    if (!attempt.socket || !send(m_line, attempt))
        call.finish(ENETUNREACH);
    else if (attempt.hold)
        m_held.emplace(*attempt.hold, call);
    else
        call.finish(outcome);
}

void Connections::connectUnix(const Notification& call, Outlet outlet) const {
    const auto handOver = [&]() -> Result<> {
        auto joined = TRY(joinPrivately(TRY(call.descriptorAt(0))));
        return send(m_line, Attempt{.outlet = outlet, .socket = std::move(joined)});
    };
    call.finish(handOver() ? 0 : ECONNREFUSED);
}

void Connections::listen(const Notification& call) const {
    const auto socket = call.descriptorAt(0);
    call.proceed();
    if (!socket) return;
    if (const auto name = ownNameOf(*socket); name && Address::of(*name) && name->port() != 0)
        std::ignore = send(m_line, Attempt{.outlet = Outlet::Listener, .port = name->port()});
}

void Connections::takeRelease() {
    const auto release = receiveRelease(m_line);
    if (!release) return m_line.close();
    if (const auto held = m_held.extract(release->hold)) held.mapped().finish(release->error);
}

void Connections::releaseSignalled() {
    std::erase_if(m_held, [](const auto& entry) {
        const Notification& call = entry.second;
        return !call.isWaiting() || (call.hasSignal() && call.finish(0));
    });
}

} // namespace gatehouse::sandbox

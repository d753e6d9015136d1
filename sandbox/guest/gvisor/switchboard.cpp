#include "sandbox/guest/gvisor/switchboard.h"

#include "sandbox/guest/gvisor/diversion.h"
#include "sandbox/guest/gvisor/files.h"
#include "sandbox/guest/gvisor/sockets.h"
#include "sandbox/guest/likeness.h"
#include "sandbox/line.h"
#include "sandbox/os/datagram.h"

#include <poll.h>

#include <algorithm>
#include <ranges>
#include <set>

namespace gatehouse::sandbox::gvisor {
namespace {

using namespace std::chrono_literals;

/// How often it looks for new listeners, while a command runs.
constexpr auto kRoundEvery = 200ms;

bool hasStarted(const Extension& call) {
    return !call.waiting;
}

bool hasEnded(const Extension& call) {
    return !call.lasting;
}

Fd nextConnectionAt(const Fd& listener) {
    return Fd(::accept4(listener.get(), nullptr, nullptr, SOCK_CLOEXEC | SOCK_NONBLOCK));
}

class Switchboard {
public:
    Switchboard(Channel arrivals, Fd listenerV4, Fd listenerV6)
        : m_arrivals(std::move(arrivals)),
          m_listeners{{AF_INET, std::move(listenerV4)}, {AF_INET6, std::move(listenerV6)}} {}

    Result<> run() {
        auto nextRound = std::chrono::steady_clock::now();
        while (true) {
            const bool isBusy = std::ranges::any_of(m_calls, hasStarted);
            const auto left =
                std::chrono::ceil<std::chrono::milliseconds>(nextRound - std::chrono::steady_clock::now());
            TRY(takeNews(isBusy ? std::max(left, 0ms) : -1ms));
            // Also when none was seen: a call that has just ended may have left one.
            while (TRY(passConnection(m_listeners[0])) || TRY(passConnection(m_listeners[1]))) {
            }
            const auto now = std::chrono::steady_clock::now();
            const bool isDue = isBusy && now >= nextRound;
            if (isDue || !isBusy) nextRound = now + kRoundEvery;
            if (isDue) reportListeners();
            // Before a line closes, since the broker may then refresh the stage.
            if (isDue || std::ranges::any_of(m_calls, hasEnded)) flushClosedFiles();
            std::erase_if(m_calls, hasEnded);
        }
    }

private:
    struct Listener {
        int family = 0;
        Fd socket;
    };

    /// Learns which calls have come, started and ended, and serves their own sockets.
    Result<> takeNews(std::chrono::milliseconds patience) {
        std::vector<pollfd> watched;
        for (const Extension& call : m_calls)
            for (const Fd* end : {&call.waiting, &call.lasting, &call.sshAgent, &call.broker})
                watched.push_back({end->get(), POLLIN, 0});
        for (const Listener& listener : m_listeners)
            watched.push_back({listener.socket.get(), POLLIN, 0});
        watched.push_back({m_arrivals.fd(), POLLIN, 0});
        TRY(check(
            TEMP_FAILURE_RETRY(::poll(watched.data(), watched.size(), static_cast<int>(patience.count()))),
            "watch the calls"));
        auto news = watched.begin();
        for (Extension& call : m_calls) {
            if ((news++)->revents) call.waiting.reset();
            if ((news++)->revents) call.lasting.reset();
            if ((news++)->revents) passOn(call, call.sshAgent, Outlet::SshAgent);
            if ((news++)->revents) passOn(call, call.broker, Outlet::Broker);
        }
        if (!watched.back().revents) return {};
        auto arrival = m_arrivals.receive();
        if (!arrival) return arrival.error().code == EPIPE ? Failure(arrival.error()) : Result<>();
        std::vector<Fd>& ends = arrival->descriptors;
        m_calls.push_back({Channel(std::move(ends.at(0))), std::move(ends.at(1)), std::move(ends.at(2)),
                           std::move(ends.at(3)), std::move(ends.at(4)), std::move(ends.at(5))});
        return takeNews(0ms);
    }

    static void passOn(const Extension& call, const Fd& listener, Outlet outlet) {
        while (Fd connection = nextConnectionAt(listener))
            std::ignore = send(call.line, Attempt{.outlet = outlet, .socket = std::move(connection)});
    }

    /// Whether there was one.
    Result<bool> passConnection(const Listener& listener) {
        SocketName source;
        Fd connection(
            ::accept4(listener.socket.get(), source.get(), &source.size, SOCK_CLOEXEC | SOCK_NONBLOCK));
        if (!connection) return false;
        TRY(takeNews(0ms));
        const auto destination = destinationOf(connection, listener.family);
        const Extension* call = destination ? makerOf(source.port(), destination->port()) : nullptr;
        if (call)
            std::ignore = send(call->line, Attempt{.address = Address::of(*destination).value_or(Address()),
                                                   .port = destination->port(),
                                                   .socket = std::move(connection)});
        else
            tunnel::prepareReset(connection);
        return true;
    }

    /// A socket that is closed already has no holder. It is put down to a call that has just ended, or else
    /// to the newest.
    const Extension* makerOf(Port port, Port peerPort) const {
        if (std::ranges::count_if(m_calls, hasStarted) > 1)
            for (const TcpSocket& socket : openTcpSockets())
                if (socket.port == port && socket.peerPort == peerPort)
                    if (const Extension* holder = holderOf(socket)) return holder;
        const Extension* likeliest = nullptr;
        for (const Extension& call : m_calls | std::views::filter(hasStarted))
            if (!likeliest || hasEnded(call) || !hasEnded(*likeliest)) likeliest = &call;
        return likeliest;
    }

    const Extension* holderOf(const TcpSocket& socket) const {
        for (const Extension& call : m_calls | std::views::reverse)
            if (hasStarted(call) && isHeldIn(call.proc, socket)) return &call;
        return nullptr;
    }

    void reportListeners() {
        std::set<std::string> listening;
        for (const TcpSocket& socket : openTcpSockets()) {
            if (!socket.listens) continue;
            listening.insert(socket.inode);
            if (const Extension* call = m_listening.contains(socket.inode) ? nullptr : holderOf(socket))
                std::ignore = send(call->line, Attempt{.outlet = Outlet::Listener, .port = socket.port});
        }
        m_listening = std::move(listening);
    }

    Channel m_arrivals;
    Listener m_listeners[2];
    std::vector<Extension> m_calls;    ///< Oldest first.
    std::set<std::string> m_listening; ///< The inodes of those that were seen last time.
};

} // namespace

Result<Channel> startSwitchboard() {
    Fd listenerV4 = TRY(divertConnections(AF_INET));
    Fd listenerV6 = TRY(divertConnections(AF_INET6));
    auto [ours, arrivals] = TRY(Channel::makePair());
    const pid_t child = ::fork();
    TRY(check(child, "start the guest's switchboard"));
    if (child != 0) return std::move(ours);
    closeAllBut({arrivals.fd(), listenerV4.get(), listenerV6.get()});
    const auto ran = Switchboard(std::move(arrivals), std::move(listenerV4), std::move(listenerV6)).run();
    fmt::print(stderr, "{}\n", ran.error().message);
    ::_exit(1);
}

Result<> plugIn(const Channel& switchboard, Extension call) {
    return switchboard.send({}, {call.line.fd(), call.proc.get(), call.waiting.get(), call.lasting.get(),
                                 call.sshAgent.get(), call.broker.get()});
}

} // namespace gatehouse::sandbox::gvisor

#include "broker/net/ports.h"

#include "broker/net/errands.h"
#include "broker/net/gate.h"
#include "broker/net/relay.h"
#include "broker/net/sockets.h"

#include <netinet/in.h>

namespace gatehouse::net {
namespace {

Result<Fd> listenOnDesktop(const char* loopback, Port port) {
    constexpr int kYes = 1;
    const SocketName name = Address::parse(loopback).value_or(Address()).at(port);
    Fd socket =
        TRY(own(::socket(name.family(), SOCK_STREAM | SOCK_CLOEXEC | SOCK_NONBLOCK, 0), "make a socket"));
    ::setsockopt(socket.get(), SOL_SOCKET, SO_REUSEADDR, &kYes, sizeof kYes);
    TRY(check(::bind(socket.get(), name.get(), name.size), "open it"));
    TRY(check(::listen(socket.get(), SOMAXCONN), "listen at it"));
    return socket;
}

Failure cannotPublish(Port port, const Error& cause) {
    const std::string why = cause.code == EADDRINUSE ? "another program has it"
                            : cause.code == EACCES   ? "only root may use it"
                                                     : cause.message;
    return fail("Port {} cannot be opened on the user's machine: {}. Use another port.", port, why);
}

/// One connection from the desktop.
struct DesktopVisit {
    void sever(Ending why) {
        if (!ending) ending = why;
        resetConnection(outside);
        resetConnection(inside);
        errand.callOff();
    }

    Errand errand;
    Fd outside;
    Fd inside;
    std::optional<Ending> ending;
};

/// Nothing tells which command listens at a port, so the guards speak through the one that has run longest.
Task<Result<Ending>> carryVisit(Gate& gate, DesktopVisit& visit, Port port, const Need& need,
                                Traffic& traffic) {
    const Errands* const first = gate.oldestErrands();
    if (!first) co_return fail("no command is running");
    const std::shared_ptr<mediation::Call> call = gate.session.calls.at(first->call.id);
    Sentry sentry(*call, need);
    auto inside = co_await connectInside(gate.session, port, visit.errand);
    CO_CHECK(inside);
    visit.inside = std::move(*inside);
    const auto settle = [&]() -> Task<> {
        bool mayLeave = false;
        if (Errands* const running = gate.oldestErrands()) mayLeave = co_await running->settleForPort(sentry);
        if (!mayLeave) visit.sever(Ending::Refused);
    };
    const Relay between{visit.inside, visit.outside, visit.errand, traffic, sentry, settle};
    co_return co_await relay(between);
}

} // namespace

struct Ports::Listener {
    Fd socket;
    Errand errand;
    std::optional<Watch> watch;
};

struct Ports::Published {
    /// Frees the port at once.
    void shut(Ending why) {
        for (const auto& listener : std::exchange(listeners, {})) {
            listener->watch.reset();
            listener->socket.reset();
            listener->errand.callOff();
        }
        for (DesktopVisit& visit : visits)
            visit.sever(why);
    }

    Port port = 0;
    Need need;
    Ruling ruling;
    audit::Draft closedEvent; ///< With the ids of the call that opened it.
    std::vector<std::shared_ptr<Listener>> listeners;
    std::list<DesktopVisit> visits;
};

Ports::Ports(Gate& gate) : m_gate(gate), m_idle(gate.session.services.loop) {}

Ports::~Ports() = default;

bool Ports::has(Port port) const {
    return m_published.contains(port);
}

Result<> Ports::publish(const mediation::Call& call, Port port, const Ruling& ruling) {
    if (has(port)) return {};
    if (m_published.size() >= kMaxPorts)
        return fail("Port {} cannot be opened: a session may have {}.", port, kMaxPorts);
    const auto published =
        std::make_shared<Published>(port, Need{Capability::NetListen, std::to_string(port)}, ruling,
                                    call.event(audit::EventType::NetClosed));
    TRY(listen(published));
    m_published[port] = published;
    enforceTerms();
    return {};
}

Result<> Ports::listen(const std::shared_ptr<Published>& published) {
    auto v4 = listenOnDesktop("127.0.0.1", published->port);
    if (!v4) return cannotPublish(published->port, v4.error());
    // A machine may lack IPv6. But if another program has the port there, "localhost" would lead to that one.
    auto v6 = listenOnDesktop("::1", published->port);
    if (!v6 && v6.error().code == EADDRINUSE) return cannotPublish(published->port, v6.error());
    Loop& loop = m_gate.session.services.loop;
    for (auto* socket : {&v4, &v6}) {
        if (!*socket) continue;
        const auto listener = std::make_shared<Listener>(std::move(**socket), Errand(loop));
        listener->watch.emplace(loop, listener->socket.get(), listener->errand.changed);
        published->listeners.push_back(listener);
        ++m_tasks;
        loop.spawn(welcome(published, listener));
    }
    return {};
}

Task<> Ports::welcome(std::shared_ptr<Published> published, std::shared_ptr<Listener> listener) {
    Errand& errand = listener->errand;
    while (listener->watch) {
        if (!listener->watch->takeReadable()) {
            co_await errand.changed.wait();
        } else if (Fd visitor(
                       ::accept4(listener->socket.get(), nullptr, nullptr, SOCK_CLOEXEC | SOCK_NONBLOCK));
                   visitor) {
            ++m_tasks;
            errand.loop.spawn(carry(published, std::move(visitor)));
        } else if (errno != EAGAIN) {
            constexpr Duration kUntilDescriptorsFree(100);
            co_await sleepFor(errand.loop, kUntilDescriptorsFree);
        }
    }
    endTask();
}

Task<> Ports::carry(std::shared_ptr<Published> published, Fd visitor) {
    mediation::Services& services = m_gate.session.services;
    enforceTerms(); // a grant may have run out
    if (published->listeners.empty() || m_gate.openSockets >= connectionsPerSession()) {
        resetConnection(visitor);
        co_return endTask();
    }
    const auto began = std::chrono::steady_clock::now();
    sendWithoutDelay(visitor);
    const auto visit =
        published->visits.emplace(published->visits.end(), Errand(services.loop), std::move(visitor));
    ++m_gate.openSockets;
    Traffic traffic;
    const Result<Ending> ending =
        co_await carryVisit(m_gate, *visit, published->port, published->need, traffic);
    if (!ending) resetConnection(visit->outside);
    audit::Draft event = published->closedEvent;
    describeConnection(event.fields, published->need, published->ruling, traffic,
                       visit->ending.value_or(ending.value_or(Ending::Failed)), began);
    published->visits.erase(visit);
    --m_gate.openSockets;
    if (const auto recorded = co_await services.log.record(std::move(event));
        !recorded && !published->listeners.empty()) {
        published->shut(Ending::Failed); // nothing goes on unrecorded
        m_published.erase(published->port);
    }
    endTask();
}

void Ports::endTask() {
    if (--m_tasks == 0) m_idle.notify();
}

void Ports::enforceTerms() {
    std::erase_if(m_published, [&](const auto& entry) {
        const auto& published = entry.second;
        if (m_gate.session.networkState == NetworkState::Cut) {
            published->shut(Ending::Cut);
            return false;
        }
        if (stillHolds(m_gate.session, published->need, published->ruling))
            return published->listeners.empty() && !listen(published);
        published->shut(Ending::Revoked);
        return true;
    });
}

Task<> Ports::close() {
    for (const auto& [port, published] : std::exchange(m_published, {}))
        published->shut(Ending::CallEnded);
    while (m_tasks > 0)
        co_await m_idle.wait();
}

} // namespace gatehouse::net

#include "broker/net/errands.h"

#include "broker/net/gate.h"
#include "broker/net/http/intercept.h"
#include "broker/net/name_service.h"
#include "broker/net/ports.h"
#include "broker/net/rebuff.h"
#include "broker/net/relay.h"
#include "broker/net/secrets/ssh_agent.h"
#include "broker/net/sockets.h"

#include <fcntl.h>
#include <sys/ioctl.h>

namespace gatehouse::net {
namespace {

int errnoFor(const Error& error) {
    if (error.fault == Fault::Refused) return ECONNREFUSED; // wget tries again after EACCES, twenty times
    return error.code != 0 ? error.code : EHOSTUNREACH;
}

/// A program may write and exit at once, and expects its last bytes to arrive.
bool mayHaveBytesToSend(const Passage& passage) {
    int unread = 0;
    ::ioctl(passage.inside.get(), FIONREAD, &unread);
    return !passage.isOpened() && (passage.outside || unread > 0);
}

} // namespace

Errands::Errands(Gate& owner, mediation::Call& of)
    : gate(owner), call(of), rulings(of), m_changed(of.session.services.loop) {}

void Errands::attend(Channel line) {
    m_line = std::move(line);
    ::fcntl(m_line.fd(), F_SETFL, O_NONBLOCK);
    start(listen());
}

std::shared_ptr<Passage> Errands::lend(Endpoint endpoint) {
    return m_lent.emplace_back(std::make_shared<Passage>(*this, std::move(endpoint), Fd()));
}

Task<> Errands::takeBack(Passage& passage) {
    passage.outside.reset();
    auto event = passage.closedEvent();
    std::erase_if(m_lent, [&](const auto& lent) { return lent.get() == &passage; });
    co_await recordClosing(std::move(event));
}

void Errands::start(Task<> task) {
    ++m_tasks;
    call.session.services.loop.spawn(track(std::move(task)));
}

Task<> Errands::track(Task<> task) {
    co_await std::move(task);
    if (--m_tasks == 0) m_changed.notify();
}

Task<> Errands::listen() {
    for (Watch watch(call.session.services.loop, m_line.fd(), m_changed);;) {
        // At the end, what the command sent last is taken too.
        if (!call.isWindingUp && !watch.takeReadable()) {
            co_await m_changed.wait();
        } else if (auto attempt = sandbox::receiveAttempt(m_line)) {
            take(std::move(*attempt));
        } else if (call.isWindingUp || attempt.error().code == EPIPE) {
            co_return;
        }
    }
}

void Errands::take(sandbox::Attempt attempt) {
    using sandbox::Outlet;
    const auto turnAway = [&](int error) {
        release(attempt.hold, error);
        resetConnection(attempt.socket);
    };
    if (attempt.outlet == Outlet::Listener) return start(publishIfAllowed(attempt.port));
    if (gate.openSockets >= connectionsPerSession()) {
        call.note(fmt::format("A connection was refused, since this session has {} open already.",
                              connectionsPerSession()));
        return turnAway(EMFILE);
    }
    if (attempt.outlet == Outlet::SshAgent) return start(serveSshAgent(std::move(attempt.socket)));
    if (attempt.outlet == Outlet::Broker) {
        if (call.session.onInnerClient && !call.isWindingUp)
            call.session.onInnerClient(call, std::move(attempt.socket));
        return;
    }
    const auto host =
        sandbox::isSynthetic(attempt.address) ? gate.names().nameAt(attempt.address) : attempt.address.text();
    if (!host) return turnAway(EHOSTUNREACH);
    start(connect({*host, attempt.port}, std::move(attempt.socket), attempt.hold));
}

void Errands::release(std::optional<sandbox::Hold> hold, int error) const {
    if (hold) std::ignore = send(m_line, sandbox::Release{*hold, error});
}

Task<> Errands::connect(Endpoint endpoint, Fd socket, std::optional<sandbox::Hold> hold) {
    sendWithoutDelay(socket);
    const auto passage = m_passages.emplace(m_passages.end(), *this, std::move(endpoint), std::move(socket));
    ++gate.openSockets;
    if (m_passages.size() == 1)
        for (std::string& problem : gate.wallet.problems(*call.session.services.policy.current()))
            call.note(std::move(problem));
    const auto opened = co_await passage->open();
    release(hold, opened ? 0 : errnoFor(opened.error()));
    if (opened) {
        co_await carry(*passage);
    } else if (opened.error().fault == Fault::Refused) {
        if (!hold) co_await rebuff(passage->inside, passage->errand);
        passage->sever(Ending::Refused);
    } else {
        if (opened.error().code != ECANCELED) passage->noteFailure(opened.error().message);
        passage->sever(Ending::Failed);
    }
    auto event = passage->closedEvent();
    m_passages.erase(passage);
    --gate.openSockets;
    co_await recordClosing(std::move(event));
}

Task<> Errands::recordClosing(std::optional<audit::Draft> event) {
    if (!event) co_return;
    if (call.isWindingUp)
        call.measures.events.push_back(std::move(*event));
    else if (const auto recorded = co_await call.session.services.log.record(std::move(*event)); !recorded)
        rulings.forgetRecords();
}

Task<> Errands::carry(Passage& passage) {
    if (passage.isOpened()) co_return co_await intercept(passage, gate.trust);
    const auto settle = [&passage]() -> Task<> { std::ignore = co_await passage.settleHeldBytes(); };
    const Relay between{passage.inside,  passage.outside, passage.errand,        passage.traffic,
                        *passage.sentry, settle,          passage.endpoint.host, &call.isWindingUp};
    const auto ending = co_await relay(between);
    if (!ending) {
        co_await passage.refuse("network.server_name", ending.error().message);
        rebuffTls(passage.inside);
        passage.sever(Ending::Refused);
    } else if (!passage.ending) {
        passage.ending = *ending;
    }
}

Task<> Errands::serveSshAgent(Fd socket) {
    if (call.isWindingUp) co_return;
    const auto errand = m_sshClients.emplace(m_sshClients.end(), call.session.services.loop);
    ++gate.openSockets;
    co_await relaySshAgent(call, std::move(socket), *errand);
    --gate.openSockets;
    m_sshClients.erase(errand);
}

/// Test suites listen all the time, so a port that nobody has allowed raises no question.
Task<> Errands::publishIfAllowed(Port port) {
    const Need need{Capability::NetListen, std::to_string(port)};
    if (call.isWindingUp || gate.ports().has(port) || !mediation::decide(call.session, need).allows())
        co_return;
    const auto ruling = co_await rulings.obtain(need);
    if (!ruling || !ruling->allows()) co_return;
    if (const auto published = gate.publish(call, port, *ruling); !published)
        call.note(published.error().message);
}

Task<bool> Errands::settleForPort(Sentry& sentry) {
    ++m_tasks;
    const auto ruling = co_await sentry.settle(call, rulings);
    const Need& port = sentry.destination();
    if (ruling && !ruling->allows())
        noteDenial(call, fmt::format("A reply from port {} was stopped", port.target), port, ruling->verdict);
    if (--m_tasks == 0) m_changed.notify();
    co_return ruling && ruling->allows();
}

void Errands::enforceTerms() {
    for (Passage& passage : m_passages)
        passage.enforceTerms();
    for (const auto& passage : m_lent)
        passage->enforceTerms();
    if (call.session.networkState == NetworkState::Cut)
        for (Errand& errand : m_sshClients)
            errand.callOff();
}

void Errands::severAll(Ending why) {
    for (Passage& passage : m_passages) {
        if (!call.stopped && !passage.ending && passage.refusedBy.empty())
            call.note(
                fmt::format("The connection to {} was broken off after the command had ended, and its last "
                            "bytes may not have arrived. Wait for the server's reply before exiting.",
                            passage.endpoint.text()));
        passage.sever(why);
    }
}

Task<> Errands::finish() {
    constexpr std::chrono::seconds kUntilLastBytesLeave(2);
    call.isWindingUp = true;
    call.changed.notify();
    m_changed.notify();
    for (const auto& passage : m_lent)
        if (auto event = passage->closedEvent()) call.measures.events.push_back(std::move(*event));
    for (Errand& errand : m_sshClients)
        errand.callOff();
    for (Passage& passage : m_passages) {
        if (call.stopped || !mayHaveBytesToSend(passage))
            passage.sever(call.stopped ? Ending::CallEnded : Ending::Closed);
        passage.errand.changed.notify();
    }

    Timer patience(call.session.services.loop);
    while (m_tasks > 0) {
        patience.start(kUntilLastBytesLeave, [this] { severAll(Ending::CallEnded); });
        co_await m_changed.wait();
    }
}

} // namespace gatehouse::net

#include "broker/net/passage.h"

#include "broker/mediation/obstacles.h"
#include "broker/net/errands.h"
#include "broker/net/gate.h"
#include "broker/net/rebuff.h"
#include "broker/net/sockets.h"

#include <algorithm>

namespace gatehouse::net {
namespace {

Failure calledOff() {
    return Failure(Error{"the connection was closed", Fault::Failed, ECONNABORTED});
}

Need secondYes(const Endpoint& named, const Address& address) {
    Need need{Capability::NetConnect, Endpoint{address.text(), named.port}.text()};
    need.resolvedFrom = named.text();
    need.warnings.push_back(
        fmt::format("{} leads to {}, which is {}.", named.host, address.text(),
                    address.meansThisMachine() ? "this computer" : "on this computer or its local network"));
    return need;
}

policy::Verdict verdictOn(const mediation::Session& session, const Hop& hop, Port port) {
    return session.services.policy.current()->decideAddress(
        session.subject(), Endpoint{hop.address.text(), port}.text(), hop.reach, currentTime());
}

} // namespace

Passage::Passage(Errands& owner, Endpoint to, Fd from)
    : call(owner.call),
      endpoint(std::move(to)),
      errand(call.session.services.loop),
      inside(std::move(from)),
      m_owner(owner) {}

Task<Result<>> Passage::open() {
    if (protocol::isLocalHost(endpoint.host)) co_return co_await redial();
    Gate& gate = m_owner.gate;
    Need need = gate.needFor(endpoint);
    need.details = details;
    need.isUnreadable = expectsToBeBlind();
    const auto allowed = co_await obtain(std::move(need));
    CO_CHECK(allowed);
    const auto policy = call.session.services.policy.current();
    secrets = gate.wallet.bindingsFor(endpoint, *policy);
    isInspected = mustBeInspected();
    sentry.emplace(call, Need{Capability::NetConnect, endpoint.text()});

    auto route = co_await gate.dialer.findRoute(endpoint, policy, errand);
    CO_CHECK(route);
    m_route = std::move(*route);
    const auto vetted = co_await vetRoute();
    CO_CHECK(vetted);
    co_return co_await redial();
}

bool Passage::mustBeInspected() const {
    const mediation::Session& session = call.session;
    return session.services.policy.current()
        ->decide(session.subject(), Capability::NetConnect, endpoint.text(), currentTime())
        .inspects;
}

/// Where the port tells that already, the guards' question is part of the one about the host.
bool Passage::expectsToBeBlind() const {
    constexpr Port kSshPort = 22;
    constexpr Port kHttpsPort = 443;
    return inside && (endpoint.port == kHttpsPort || endpoint.port == kSshPort) && !mustBeInspected() &&
           m_owner.gate.wallet.bindingsFor(endpoint, *call.session.services.policy.current()).empty();
}

/// Whoever runs a name's DNS can point it anywhere, so a yes to the name does not open the local network.
Task<Result<>> Passage::vetRoute() {
    std::vector<Hop>& hops = m_route.hops;
    if (m_route.isKnown || hops.empty()) co_return Result<>();
    const mediation::Session& session = call.session;
    const auto isOpen = [&](const Hop& hop) {
        return hop.reach == policy::Reach::Public &&
               verdictOn(session, hop, endpoint.port).decision == Decision::Allow;
    };
    if (std::ranges::any_of(hops, isOpen)) {
        std::erase_if(hops, std::not_fn(isOpen));
        co_return Result<>();
    }

    // One question is enough, so it is about the address most likely to be allowed and to answer.
    const Hop chosen = std::ranges::min(hops, {}, [&](const Hop& hop) {
        return std::tuple(hop.reach == policy::Reach::Public,
                          mediation::decide(session, secondYes(endpoint, hop.address)).verdict.decision,
                          !hop.address.isV4());
    });
    if (chosen.reach == policy::Reach::Public) {
        const policy::Verdict verdict = verdictOn(session, chosen, endpoint.port);
        const std::string reason = fmt::format("It leads to {}. {}", chosen.address.text(), verdict.reason);
        co_await refuse(verdict.rule, reason);
        co_return Failure(Error{reason, Fault::Refused});
    }
    const auto allowed = co_await obtain(secondYes(endpoint, chosen.address));
    CO_CHECK(allowed);
    hops = {chosen};
    m_route.proxy.clear();
    co_return Result<>();
}

Task<Result<>> Passage::redial() {
    enforceTerms();
    if (errand.isCalledOff) co_return calledOff();
    if (protocol::isLocalHost(endpoint.host)) {
        auto socket = co_await connectInside(call.session, endpoint.port, errand);
        CO_CHECK(socket);
        outside = std::move(*socket);
        co_return Result<>();
    }
    auto dialed = co_await m_owner.gate.dialer.dial(endpoint, m_route, errand);
    CO_CHECK(dialed);
    if (errand.isCalledOff) co_return calledOff();
    outside = std::move(dialed->socket);
    m_address = std::move(dialed->address);
    m_proxy = std::move(dialed->proxy);
    co_return Result<>();
}

Task<Result<>> Passage::obtain(Need need, std::optional<Ruling> earlier) {
    const auto isSame = [&](const Held& held) {
        return held.need.capability == need.capability && held.need.target == need.target;
    };
    if (const auto held = std::ranges::find_if(m_held, isSame); held != m_held.end()) earlier = held->ruling;
    const auto ruling = co_await m_owner.rulings.obtain(need, std::move(earlier));
    if (!ruling && ruling.error().code == ECANCELED && !call.stopped &&
        call.request.entrance == mediation::Entrance::Tools)
        call.note(fmt::format("It ended while the user was being asked about {1}. Ask first with "
                              "request_access ({0}), which waits for the answer.",
                              nameOf(need.capability), need.target));
    CO_CHECK(ruling);
    if (!ruling->allows()) {
        refusedBy = ruling->verdict.rule;
        noteRefusal(need, ruling->verdict);
        co_return Failure(Error{ruling->verdict.reason, Fault::Refused});
    }
    std::erase_if(m_held, isSame);
    m_held.push_back({std::move(need), *ruling});
    enforceTerms(); // they may have changed while the log was written
    co_return errand.isCalledOff ? calledOff() : Result<>();
}

void Passage::noteRefusal(const Need& need, const policy::Verdict& verdict) {
    if (!inside) // the tool's own refusal says the rest
        return mediation::noteObstacle(call, {}, mediation::obstacleTo(call, need, verdict));
    const std::string what =
        need.capability == Capability::SecretUse
            ? fmt::format("The secret {} was not sent to {}", need.target, endpoint.text())
        : need.resolvedFrom.empty()
            ? fmt::format("The connection to {} was refused", endpoint.text())
            : fmt::format("The connection to {} was refused, since it leads to the local address {}",
                          endpoint.text(), need.target);
    noteDenial(call, what, need, verdict);
}

Task<Result<>> Passage::clearToSend(std::string_view readable, std::size_t size) {
    if (!sentry || sentry->passes(readable, size)) co_return Result<>();
    const bool passes = co_await sentry->passesOnceCaughtUp();
    if (errand.isCalledOff) co_return calledOff();
    if (passes) co_return Result<>();
    co_return co_await settleHeldBytes();
}

Task<Result<>> Passage::settleHeldBytes() {
    const auto ruling = co_await sentry->settle(call, m_owner.rulings);
    if (!ruling) {
        noteFailure(ruling.error().message);
        sever(Ending::Failed);
        co_return Failure(ruling.error());
    }
    if (ruling->allows()) co_return errand.isCalledOff ? calledOff() : Result<>();
    refusedBy = ruling->verdict.rule;
    if (inside)
        noteDenial(call, fmt::format("The connection to {} was closed before it sent more", endpoint.text()),
                   sentry->destination(), ruling->verdict);
    else
        noteRefusal(sentry->destination(), ruling->verdict);
    if (sentry->isClosedTls() && traffic.sent == 0) rebuffTls(inside);
    sever(Ending::Refused);
    co_return Failure(Error{ruling->verdict.reason, Fault::Refused});
}

Task<Result<std::string>> Passage::useSecret(Binding secret) {
    Need need{Capability::SecretUse, secret.name};
    need.recipients.push_back(endpoint.text());
    std::optional<Ruling> withHost;
    if (!m_held.empty() && std::ranges::count(m_held.front().ruling.secrets, secret.name) > 0)
        withHost = m_held.front().ruling;
    const auto allowed = co_await obtain(std::move(need), std::move(withHost));
    CO_CHECK(allowed);

    auto value = co_await m_owner.gate.wallet.valueOf(secret.name, errand);
    enforceTerms(); // it may have been set anew meanwhile, for other hosts
    if (errand.isCalledOff) co_return calledOff();
    co_return value;
}

bool Passage::hasSameSecrets() const {
    const auto now = m_owner.gate.wallet.bindingsFor(endpoint, *call.session.services.policy.current());
    const auto terms = [](const Binding& secret) {
        return std::tie(secret.name, secret.headers, secret.allowsPlainHttp);
    };
    return std::ranges::equal(secrets, now, {}, terms, terms);
}

std::map<std::string, std::string> Passage::knownSecrets() const {
    std::map<std::string, std::string> values;
    for (const Binding& secret : secrets)
        if (auto value = m_owner.gate.wallet.peek(secret.name)) values[secret.name] = std::move(*value);
    return values;
}

Task<Result<>> Passage::recordRequest(std::string method, std::string url) {
    audit::Draft event = call.event(audit::EventType::NetRequest);
    event.fields["target"] = endpoint.text();
    event.fields["method"] = method;
    event.payloads.push_back({"url", std::move(url)});
    const auto recorded = co_await call.session.services.log.record(std::move(event));
    CO_CHECK(recorded);
    co_return Result<>();
}

void Passage::sever(Ending why) {
    if (!ending) ending = why;
    resetConnection(inside);
    resetConnection(outside);
    errand.callOff();
}

Task<> Passage::refuse(std::string rule, std::string reason) {
    if (!ending) ending = Ending::Refused;
    refusedBy = rule;
    Need need{Capability::NetConnect, endpoint.text()};
    Ruling ruling = mediation::denial(std::move(rule), std::move(reason));
    noteRefusal(need, ruling.verdict);
    // A refusal stands whether or not the log takes it.
    std::ignore = co_await mediation::recordRuling(call, need, ruling);
}

void Passage::noteFailure(const std::string& cause) {
    if (ending) return;
    ending = Ending::Failed;
    if (inside)
        call.note(fmt::format("The connection to {} {}: {}", endpoint.text(),
                              m_held.empty() ? "could not be decided" : "was allowed, but failed", cause));
}

void Passage::enforceTerms() {
    const auto holds = [&](const Held& held) { return stillHolds(call.session, held.need, held.ruling); };
    if (errand.isCalledOff || m_held.empty()) return;
    const auto isDenied = [&](const Hop& hop) {
        return !m_route.isKnown && verdictOn(call.session, hop, endpoint.port).decision == Decision::Deny;
    };
    const auto isCarriedRightly = [&] {
        return !outside || (hasSameSecrets() && (isInspected || !mustBeInspected()) &&
                            std::ranges::none_of(m_route.hops, isDenied));
    };
    if (std::ranges::all_of(m_held, holds) && isCarriedRightly()) return;
    const bool isCut = call.session.networkState == NetworkState::Cut;
    call.note(fmt::format("The connection to {} was closed, since {}.", endpoint.text(),
                          isCut ? call.session.cutCause() : "a grant, rule or secret for it has changed"));
    sever(isCut ? Ending::Cut : Ending::Revoked);
}

std::optional<audit::Draft> Passage::closedEvent() const {
    if (m_held.empty()) return std::nullopt;
    audit::Draft event = call.event(audit::EventType::NetClosed);
    const Held& host = m_held.front();
    describeConnection(event.fields, host.need, host.ruling, traffic, ending.value_or(Ending::Closed),
                       m_began);
    if (!m_address.empty()) event.fields["address"] = m_address;
    if (!m_proxy.empty()) event.fields["proxy"] = m_proxy;
    if (isInspected) event.fields["inspected"] = true;
    std::vector<std::string> used;
    for (const Held& held : m_held)
        if (held.need.capability == Capability::SecretUse) used.push_back(held.need.target);
    if (!used.empty()) event.fields["secrets"] = toJson(used);
    return event;
}

void describeConnection(json::object& fields, const Need& need, const Ruling& ruling, Traffic traffic,
                        Ending ending, std::chrono::steady_clock::time_point began) {
    audit::addAccess(fields, need.capability, need.target);
    fields["rule"] = ruling.verdict.rule;
    if (ruling.authorizedBy) fields["authorized_by"] = *ruling.authorizedBy;
    fields["bytes_sent"] = traffic.sent;
    fields["bytes_received"] = traffic.received;
    fields["duration_ms"] = std::chrono::round<Duration>(std::chrono::steady_clock::now() - began).count();
    fields["ending"] = nameOf(ending);
}

} // namespace gatehouse::net

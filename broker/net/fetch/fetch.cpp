#include "broker/net/fetch/fetch.h"

#include "broker/net/gate.h"
#include "broker/protocol/text.h"

namespace gatehouse::net {
namespace {

/// A stop is told to the call, while a passage's waits listen to its errand. Once `isDone`, it touches
/// neither.
Task<> severWhenStopped(Passage& passage, std::shared_ptr<const bool> isDone) {
    while (!*isDone && !passage.call.stopped)
        co_await passage.call.changed.wait();
    if (!*isDone) passage.sever(Ending::CallEnded);
}

} // namespace

std::optional<mediation::Need> needToFetch(const Gate& gate, const WebRequest& request) {
    if (protocol::isLocalHost(request.url.endpoint.host)) return std::nullopt;
    mediation::Need need = gate.needFor(request.url.endpoint);
    need.details = request.describe();
    return need;
}

Fetch::Fetch(Gate& gate, mediation::Call& call, WebRequest request, Receiver& receiver, Duration limit)
    : m_gate(gate), m_call(call), m_request(std::move(request)), m_receiver(receiver), m_limit(limit) {}

Task<Result<>> Fetch::run() {
    for (int redirects = 0; redirects <= kMaxRedirects; ++redirects) {
        const auto visited = co_await visit();
        if (!visited || !m_redirect) co_return visited;
        const auto followed = followRedirect();
        CO_CHECK(followed);
    }
    co_return fail("The server redirected more than {} times, last to {}.", kMaxRedirects, url().text());
}

Task<Result<>> Fetch::visit() {
    const auto made = m_gate.passageTo(m_call, url().endpoint);
    CO_CHECK(made);
    Passage& passage = **made;
    passage.details = m_request.describe();
    const auto isDone = std::make_shared<bool>(false);
    passage.errand.loop.spawn(severWhenStopped(passage, isDone));

    Result<> outcome = co_await converse(passage);
    *isDone = true;
    m_call.changed.notify();
    if (!outcome) outcome = explain(passage, outcome.error());
    passage.sever(outcome                                   ? Ending::Closed
                  : outcome.error().fault == Fault::Refused ? Ending::Refused
                                                            : Ending::Failed);
    co_return outcome;
}

Task<Result<>> Fetch::converse(Passage& passage) {
    const auto opened = co_await passage.open();
    CO_CHECK(opened);
    WebExchange exchange(passage, m_request, m_redactor);
    const auto prepared = co_await exchange.prepare();
    CO_CHECK(prepared);

    const auto began = std::chrono::steady_clock::now();
    Timer clock(passage.errand.loop);
    clock.start(m_limit - std::chrono::floor<Duration>(m_spent), [this] {
        m_call.stop({Outcome::Timeout, fmt::format("{} had not finished its reply after {}.",
                                                   url().endpoint.text(), formatDuration(m_limit))});
    });
    const auto performed = co_await exchange.perform(m_gate.trust, *this);
    m_spent += std::chrono::steady_clock::now() - began;
    co_return performed;
}

Appetite Fetch::takeHead(const Head& head) {
    if (!isRedirect(head.status) || !findHeader(head.headers, "Location")) return m_receiver.takeHead(head);
    m_redirect = head;
    return Appetite::Enough;
}

Result<> Fetch::followRedirect() {
    constexpr std::size_t kLongestShown = 256;
    const Head reply = *std::exchange(m_redirect, std::nullopt);
    const std::string location = *findHeader(reply.headers, "Location");
    Result<Url> next = url().follow(location);
    // The session's own servers are reached with no yes, so only the agent may choose to call them.
    if (next && protocol::isLocalHost(next->endpoint.host) && !protocol::isLocalHost(url().endpoint.host))
        next = refuse("no outside server may lead to the session's own localhost");
    if (next) {
        m_request = m_request.redirected(reply.status, std::move(*next));
        return {};
    }
    const std::string reason = fmt::format(
        "{} redirects to \"{}\", which is not followed: {}.", url().endpoint.text(),
        protocol::printable(protocol::cutAtCharacter(location, kLongestShown)), next.error().message);
    return next.error().fault == Fault::Refused ? m_call.refuse("net.redirect", reason) : fail("{}", reason);
}

Failure Fetch::explain(const Passage& passage, const Error& error) {
    if (error.fault == Fault::Refused) return m_call.refuse(passage.refusedBy, error.message);
    const std::string cause = passage.ending == Ending::Cut       ? m_call.session.cutCause()
                              : passage.ending == Ending::Revoked ? "the connection is no longer allowed"
                                                                  : m_redactor.redact(error.message);
    return fail("Cannot fetch {}: {}", url().text(), cause);
}

} // namespace gatehouse::net

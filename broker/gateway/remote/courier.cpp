#include "broker/gateway/remote/courier.h"

#include "broker/net/http/headers.h"

namespace gatehouse::gateway {
namespace {

using net::Appetite;
using net::Ending;

/// Turns each "${NAME}" into that secret's placeholder, and notes that this header carries it.
net::Header withPlaceholders(std::string name, std::string_view value, net::Addressee& addressee) {
    std::string filled;
    for (;;) {
        const std::size_t start = value.find("${");
        const std::size_t end = value.find('}', start);
        if (end == std::string_view::npos) return {std::move(name), filled.append(value)};
        const std::string secret(value.substr(start + 2, end - start - 2));
        addressee.headers[secret].push_back(name);
        filled.append(value.substr(0, start)).append(net::placeholderFor(secret));
        value.remove_prefix(end + 1);
    }
}

/// Keeps from a reply the redirect that many servers make between "/mcp" and "/mcp/".
class RedirectSpotter : public net::Receiver {
public:
    RedirectSpotter(const net::Url& from, net::Receiver& next) : m_from(from), m_next(next) {}

    Appetite takeHead(const net::Head& head) override {
        const auto location = net::findHeader(head.headers, "Location");
        if (location && (head.status == 307 || head.status == 308))
            if (auto url = m_from.follow(*location); url && url->hasOriginOf(m_from))
                target = std::move(*url);
        return target ? Appetite::Enough : m_next.takeHead(head);
    }

    Appetite takeBody(std::string_view piece) override { return m_next.takeBody(piece); }

    std::optional<net::Url> target;

private:
    const net::Url& m_from;
    net::Receiver& m_next;
};

} // namespace

void Trip::abandon(Ending why) {
    isAbandoned = true;
    if (passage) passage->sever(why);
}

Courier::Courier(net::Gate& gate, mediation::Call& life, net::Url url, const policy::ServerSettings& server)
    : m_gate(gate), m_life(life), m_url(std::move(url)), m_endpoint(m_url.endpoint) {
    // Host and the certificate keep the name as it was written, since local servers check it.
    if (protocol::isLocalHost(m_endpoint.host)) m_endpoint.host = protocol::kDesktopHost;
    net::Addressee addressee{{m_endpoint, m_url.scheme == net::Scheme::Http}};
    for (const auto& [name, value] : server.headers)
        if (server.bearer.empty() || !net::isSameToken(name, "Authorization"))
            m_headers.push_back(withPlaceholders(name, value, addressee));
    if (!server.bearer.empty())
        m_headers.push_back(withPlaceholders("Authorization", "Bearer ${" + server.bearer + "}", addressee));
    m_gate.wallet.address(std::move(addressee));
}

Task<Result<>> Courier::carry(Trip& trip, std::string method, net::Headers headers, std::string body,
                              HttpReply& reply) {
    constexpr int kMaxRedirects = 3;
    for (const net::Header& header : m_headers)
        if (!net::findHeader(headers, header.name)) headers.push_back(header);
    auto request = net::WebRequest::make(std::move(method), m_url, std::move(headers), std::string());
    if (!request) co_return refuse("Nothing was sent to {}. {}", m_url.authority(), request.error().message);
    request->body = std::move(body); // it may be larger than fetch_url's

    for (int redirects = 0; redirects <= kMaxRedirects; ++redirects) {
        const auto redirect = co_await visit(trip, *request, reply);
        CO_CHECK(redirect);
        if (!*redirect) {
            if (reply.succeeded()) m_url.target = request->url.target;
            co_return Result<>();
        }
        request->url = **redirect;
    }
    co_return refuse("The server at {} redirected more than {} times. The user should check its `url`.",
                     m_url.authority(), kMaxRedirects);
}

Task<Result<std::optional<net::Url>>> Courier::visit(Trip& trip, const net::WebRequest& request,
                                                     HttpReply& reply) {
    if (trip.isAbandoned) co_return refuse("The request was given up.");
    if (const auto& policy = m_life.session.services.policy.current())
        if (const auto fit = m_gate.wallet.checkAddressee(*policy); !fit)
            co_return refuse("The server at {} cannot be used: {}.", m_url.authority(), fit.error().message);
    const auto passage = m_gate.passageTo(m_life, m_endpoint);
    CO_CHECK(passage);
    trip.passage = *passage;
    RedirectSpotter spotter(request.url, reply);
    Result<> outcome = co_await converse(**passage, request, spotter, reply.redactor);
    trip.passage.reset();
    if (outcome && !spotter.target) reply.finish();
    const Ending ending = outcome                                   ? Ending::Closed
                          : outcome.error().fault == Fault::Refused ? Ending::Refused
                                                                    : Ending::Failed;
    if (!outcome) outcome = explain(**passage, outcome.error(), reply.redactor);
    co_await m_gate.takeBack(*passage, ending);
    CO_CHECK(outcome);
    co_return spotter.target;
}

Task<Result<>> Courier::converse(net::Passage& passage, const net::WebRequest& request,
                                 net::Receiver& receiver, net::Redactor& redactor) {
    const auto opened = co_await passage.open();
    CO_CHECK(opened);
    net::WebExchange exchange(passage, request, redactor);
    const auto prepared = co_await exchange.prepare();
    CO_CHECK(prepared);
    co_return co_await exchange.perform(m_gate.trust, receiver);
}

/// It names only the host, since the rest of a URL may hold a key.
Failure Courier::explain(const net::Passage& passage, const Error& error, net::Redactor& redactor) const {
    const std::string host = m_url.authority();
    if (error.fault == Fault::Refused)
        return refuse("The request to {} was refused: {} (rule: {})", host, error.message, passage.refusedBy);
    if (passage.ending == Ending::Cut || passage.ending == Ending::Revoked)
        return refuse("The connection to {} was closed, since {}.", host,
                      passage.ending == Ending::Cut ? passage.call.session.cutCause()
                                                    : "a grant, rule or secret for it has changed");
    return fail("The connection to {} failed: {}.", host, redactor.redact(error.message));
}

} // namespace gatehouse::gateway

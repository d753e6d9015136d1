#include "broker/net/fetch/exchange.h"

#include "broker/mediation/session.h"
#include "broker/net/fetch/inflater.h"
#include "broker/net/tls/trust.h"
#include "broker/protocol/message.h"

namespace gatehouse::net {
namespace {

Headers headersToSend(const WebRequest& request) {
    Headers headers{{"Host", request.url.authority()}};
    headers.insert(headers.end(), request.headers.begin(), request.headers.end());
    if (!findHeader(headers, "User-Agent"))
        setHeader(headers, "User-Agent", fmt::format("Gatehouse/{}", protocol::productVersion()));
    if (!findHeader(headers, "Accept")) setHeader(headers, "Accept", "*/*");
    // Part of a compressed stream could not be unpacked.
    setHeader(headers, "Accept-Encoding", findHeader(headers, "Range") ? "identity" : "gzip");
    setHeader(headers, "Connection", "close");
    if (!request.body.empty() || request.method == "POST" || request.method == "PUT" ||
        request.method == "PATCH")
        setHeader(headers, "Content-Length", std::to_string(request.body.size()));
    return headers;
}

/// Nothing, for a body that comes as it is.
Result<std::optional<Inflater>> inflaterFor(const Head& head) {
    std::optional<Inflater> inflater;
    for (const std::string& coding : listedIn(head.headers, "Content-Encoding")) {
        if (isSameToken(coding, "identity")) continue;
        if (inflater ||
            !(isSameToken(coding, "gzip") || isSameToken(coding, "x-gzip") || isSameToken(coding, "deflate")))
            return fail("the reply is compressed in a way that was not asked for");
        inflater.emplace();
    }
    return inflater;
}

Result<Appetite> deliverPiece(std::string_view piece, std::optional<Inflater>& inflater, Redactor& redactor,
                              Receiver& receiver) {
    if (!inflater) return receiver.takeBody(redactor.pass(piece));
    for (;;) {
        const std::string_view unpacked = TRY(inflater->unpack(piece));
        if (unpacked.empty()) return Appetite::More;
        if (receiver.takeBody(redactor.pass(unpacked)) == Appetite::Enough) return Appetite::Enough;
    }
}

} // namespace

Task<Result<>> WebExchange::prepare() {
    m_head = {
        .method = m_request.method, .target = m_request.url.target, .headers = headersToSend(m_request)};
    const auto lent =
        co_await lendSecrets(m_passage, m_request.url.scheme, m_request.method, m_head.headers, m_redactor);
    if (!lent || !m_passage.isInspected) co_return lent;
    co_return co_await m_passage.recordRequest(m_request.method, m_request.url.text());
}

Task<Result<>> WebExchange::perform(Trust& trust, Receiver& receiver) {
    // A server hangs up on a connection that idles, as one does while a person decides about a secret.
    const bool isStillOpen = Wire(m_passage.errand, m_passage.outside.get()).isIdle();
    if (!isStillOpen) {
        const Result<> dialed = co_await m_passage.redial();
        CO_CHECK(dialed);
    }
    Wire wire(m_passage.errand, m_passage.outside.get(), &m_passage.traffic);
    if (m_request.url.scheme == Scheme::Https) {
        const auto context = co_await trust.clientContext(m_passage.call.session.services.policy.current());
        CO_CHECK(context);
        const auto shaken = co_await wire.connectTls(*context, m_request.url.endpoint.host);
        CO_CHECK(shaken);
    }
    // A server that will not take the whole body may still have said why, so a failed write is not the end.
    const auto written = co_await send(wire);
    if (!written && written.error().fault == Fault::Refused) co_return written;
    MessageReader reader(wire);
    const auto head = co_await receiveHead(reader);
    if (!head) co_return Failure(written ? head.error() : written.error());
    if (receiver.takeHead(*head) == Appetite::Enough || head->framing == Framing::None) co_return Result<>();
    co_return co_await receiveBody(reader, *head, receiver);
}

/// The guards have examined it whole, as a need or as a tool's arguments, so here they only count.
Task<Result<>> WebExchange::send(Wire& wire) {
    const std::string message = m_head.text() + m_request.body;
    for (std::size_t start = 0; start < message.size(); start += Sentry::kLargestPiece) {
        const std::string_view piece = std::string_view(message).substr(start, Sentry::kLargestPiece);
        const auto cleared = co_await m_passage.clearToSend("", piece.size());
        CO_CHECK(cleared);
        const auto written = co_await wire.write(piece);
        CO_CHECK(written);
    }
    co_return Result<>();
}

Task<Result<Head>> WebExchange::receiveHead(MessageReader& reader) {
    auto head = co_await reader.readReply(m_request.method);
    while (head && head->status / 100 == 1)
        head = co_await reader.readReply(m_request.method);
    CO_CHECK(head);
    head->reason = m_redactor.redact(head->reason);
    for (Header& header : head->headers)
        header = {m_redactor.redact(header.name), m_redactor.redact(header.value)};
    co_return head;
}

Task<Result<>> WebExchange::receiveBody(MessageReader& reader, const Head& head, Receiver& receiver) {
    auto inflater = inflaterFor(head);
    CO_CHECK(inflater);
    for (;;) {
        const auto piece = co_await reader.readBody();
        CO_CHECK(piece);
        if (piece->empty()) break;
        const auto appetite = deliverPiece(*piece, *inflater, m_redactor, receiver);
        CO_CHECK(appetite);
        if (*appetite == Appetite::Enough) co_return Result<>();
    }
    if (*inflater && !(*inflater)->isWhole()) co_return fail("the compressed reply was cut short");
    receiver.takeBody(m_redactor.finish());
    co_return Result<>();
}

} // namespace gatehouse::net

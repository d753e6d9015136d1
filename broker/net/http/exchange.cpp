#include "broker/net/http/exchange.h"

#include "broker/net/http/frames.h"
#include "broker/net/http/lending.h"
#include "broker/net/http/unmasker.h"

namespace gatehouse::net {
namespace {

constexpr int kSwitchingProtocols = 101;

std::string framedPiece(std::string piece, Framing framing) {
    if (framing != Framing::Chunks || piece.empty()) return piece;
    return fmt::format("{:x}\r\n{}\r\n", piece.size(), piece);
}

std::string framedEnd(const Headers& trailers, Framing framing) {
    return framing == Framing::Chunks ? "0\r\n" + formatHeaders(trailers) : "";
}

} // namespace

Task<> Party::tell(int status, std::string_view reason, std::string_view message) {
    const std::string body = fmt::format("Gatehouse: {}\n", message);
    const Head head{.status = status,
                    .reason = std::string(reason),
                    .headers = {{"Content-Type", "text/plain; charset=utf-8"},
                                {"Content-Length", std::to_string(body.size())},
                                {"Connection", "close"}}};
    const std::string text = head.text() + (expectsBody ? body : "");
    if (co_await wire.write(text)) co_await wire.finish();
}

Exchange::Exchange(Passage& passage, Party& program, Party& server, Head request, Redactor redactor)
    : m_passage(passage),
      m_program(program),
      m_server(server),
      m_request(std::move(request)),
      m_redactor(std::move(redactor)),
      m_offersWebSocket(keepOnlyWebSocketOffer(m_request.headers)) {
    if (findHeader(m_request.headers, "Content-Encoding") && passage.sentry) passage.sentry->noticeHiding();
}

Task<bool> Exchange::run() {
    Errand& errand = m_passage.errand;
    errand.loop.spawn(send());
    m_sequel = co_await receive();
    if (m_offersWebSocket) errand.changed.notify();
    if (m_sequel == Sequel::BecomesWebSocket) co_await receiveFrames();
    if (m_redactor.hasRedacted())
        m_passage.call.note(fmt::format("A reply from {} held a secret, which shows as asterisks.",
                                        m_passage.endpoint.text()));
    if (m_sequel == Sequel::Broken) {
        m_server.wire.abandon();
        m_program.wire.limitTime(kLingerLimit);
    }
    while (m_isSending)
        co_await errand.changed.wait();
    co_return m_sequel == Sequel::StaysOpen && !m_programHasEnded;
}

/// It listens on after the request, so that the server hears at once of a program that gives up.
Task<> Exchange::send() {
    Result<bool> goesOn = true;
    if (const Result<> sent = co_await sendBody(); !sent) goesOn = Failure(sent.error());
    if (goesOn) goesOn = co_await m_program.reader.awaitMessage();
    if (m_offersWebSocket && goesOn.value_or(false)) goesOn = co_await sendFrames();

    m_programHasEnded = !goesOn.value_or(false);
    if (!goesOn) {
        if (goesOn.error().fault == Fault::BadInput)
            co_await m_passage.refuse(kUnreadableRule, fmt::format("A request's body could not be read: {}.",
                                                                   goesOn.error().message));
        m_server.wire.breakOff();
        m_server.wire.abandon();
    } else if (!*goesOn) {
        co_await m_server.wire.finishLike(m_program.wire);
    }
    m_isSending = false;
    m_passage.errand.changed.notify();
}

/// Once the server stops listening the rest is dropped: many programs read a reply only after their upload.
Task<Result<>> Exchange::sendBody() {
    const std::string head = m_request.text();
    Result<> isHeard = co_await m_server.wire.write(head);
    for (bool hasEnded = false; !hasEnded;) {
        const Result<std::string_view> piece = co_await m_program.reader.readBody();
        CO_CHECK(piece);
        hasEnded = piece->empty();
        const std::string bytes = hasEnded ? framedEnd(m_program.reader.takeTrailers(), m_request.framing)
                                           : framedPiece(std::string(*piece), m_request.framing);
        if (!isHeard || bytes.empty()) continue;
        const std::string_view readable = hasEnded ? std::string_view(bytes) : *piece;
        const Result<> cleared = co_await m_passage.clearToSend(readable, bytes.size());
        CO_CHECK(cleared);
        isHeard = co_await m_server.wire.write(bytes);
    }
    co_return Result<>{};
}

/// Only the server's 101 makes the bytes that follow frames. Without it they are the next request.
Task<Result<bool>> Exchange::sendFrames() {
    while (!m_sequel)
        co_await m_passage.errand.changed.wait();
    if (m_sequel != Sequel::BecomesWebSocket) co_return true;
    for (Unmasker frames;;) {
        const Result<std::string_view> bytes = co_await m_program.reader.readRaw();
        CO_CHECK(bytes);
        if (bytes->empty()) co_return false;
        const std::string payloads = frames.read(*bytes);
        if (frames.hasMetExtension() && m_passage.sentry) m_passage.sentry->noticeHiding();
        const Result<> cleared = co_await m_passage.clearToSend(payloads, bytes->size());
        CO_CHECK(cleared);
        if (!co_await m_server.wire.write(*bytes)) co_return false;
    }
}

Task<Exchange::Sequel> Exchange::receive() {
    while (true) {
        const Result<bool> begins = co_await m_server.reader.awaitMessage();
        if (!begins) co_return breakOff(begins.error(), Framing::UntilClose);
        if (!*begins) {
            // The program knows whether it may send the request again.
            co_await m_program.wire.finishLike(m_server.wire);
            co_return Sequel::Broken;
        }
        const Result<Head> reply = co_await m_server.reader.readReply(m_request.method);
        if (!reply && reply.error().fault != Fault::BadInput)
            co_return breakOff(reply.error(), Framing::Length);
        if (!reply) {
            const Failure why = fail("the server's reply could not be read: {}", reply.error().message);
            co_return co_await withhold(why.error());
        }
        const Result<> fit = checkReply(*reply);
        if (!fit) co_return co_await withhold(fit.error());

        const std::string head = redactor().redact(reply->text());
        if (!co_await m_program.wire.write(head)) co_return Sequel::Broken;
        if (reply->status == kSwitchingProtocols) co_return Sequel::BecomesWebSocket;
        if (reply->status / 100 == 1) continue;

        const Sequel sequel = co_await receiveBody(reply->framing);
        if (sequel == Sequel::Broken || (reply->keepsAlive && m_request.keepsAlive)) co_return sequel;
        co_await m_program.wire.finishLike(m_server.wire);
        co_return Sequel::Closes;
    }
}

Result<> Exchange::checkReply(const Head& reply) {
    if (reply.status == kSwitchingProtocols && !m_offersWebSocket)
        return fail("the server changed to a protocol that was not offered");
    if (reply.framing == Framing::None || redactor().isEmpty()) return {};
    return checkReadable(reply.headers);
}

Task<Exchange::Sequel> Exchange::receiveBody(Framing framing) {
    for (bool hasEnded = false; !hasEnded;) {
        const Result<std::string_view> piece = co_await m_server.reader.readBody();
        if (!piece) co_return breakOff(piece.error(), framing);
        hasEnded = piece->empty();
        std::string bytes = framedPiece(hasEnded ? m_redactor.finish() : redactor().pass(*piece), framing);
        if (hasEnded) bytes += m_redactor.redact(framedEnd(m_server.reader.takeTrailers(), framing));
        if (!co_await m_program.wire.write(bytes)) co_return Sequel::Broken;
    }
    co_return Sequel::StaysOpen;
}

Task<> Exchange::receiveFrames() {
    FrameRedactor frames(m_redactor);
    while (m_sequel != Sequel::Broken) {
        const Result<std::string_view> bytes = co_await m_server.reader.readRaw();
        if (bytes && bytes->empty()) co_return co_await m_program.wire.finishLike(m_server.wire);
        learnSecrets(m_passage, m_redactor);
        const Result<std::string> shown = !bytes                      ? Failure(bytes.error())
                                          : m_passage.secrets.empty() ? std::string(*bytes)
                                                                      : frames.pass(*bytes);
        if (!shown)
            m_sequel = breakOff(shown.error(), Framing::UntilClose);
        else if (!co_await m_program.wire.write(*shown))
            m_sequel = Sequel::Broken;
    }
}

Task<Exchange::Sequel> Exchange::withhold(Error why) {
    m_passage.noteFailure(why.message);
    co_await m_program.tell(502, "Bad Gateway", why.message);
    co_return Sequel::Broken;
}

/// The program must not take what it got for the whole. Where no length tells it, a reset does.
Exchange::Sequel Exchange::breakOff(const Error& why, Framing framing) {
    const bool isServersFault = !m_programHasEnded && why.code != ECANCELED;
    if (isServersFault) m_passage.noteFailure(why.message);
    if (framing == Framing::UntilClose)
        m_passage.sever(isServersFault ? Ending::Failed : Ending::Closed);
    else
        m_program.wire.breakOff();
    return Sequel::Broken;
}

/// Another connection may have brought a secret into use since this one began.
Redactor& Exchange::redactor() {
    learnSecrets(m_passage, m_redactor);
    return m_redactor;
}

} // namespace gatehouse::net

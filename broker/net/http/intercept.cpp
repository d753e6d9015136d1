#include "broker/net/http/intercept.h"

#include "broker/mediation/session.h"
#include "broker/net/http/exchange.h"
#include "broker/net/http/lending.h"
#include "broker/net/tls/trust.h"

namespace gatehouse::net {
namespace {

constexpr char kTlsHandshakeRecord = 0x16;

/// For a request's head, from its first byte.
constexpr std::chrono::seconds kHeadTimeLimit{30};

/// The requests of one connection, in turn.
class Conversation {
public:
    Conversation(Passage& passage, Trust& trust)
        : m_passage(passage), m_trust(trust), m_program(passage.errand, passage.inside) {}

    Task<> run() {
        bool goesOn = co_await greet();
        if (goesOn) goesOn = (co_await m_program.reader.awaitMessage()).value_or(false);
        while (goesOn)
            goesOn = co_await serveRequest();
        m_server.reset();
        ::shutdown(m_passage.outside.get(), SHUT_RDWR);
        co_await linger();
    }

private:
    /// Finds out whether the program speaks TLS, and if so stands in for the server.
    Task<bool> greet() {
        m_program.wire.limitTime(kHandshakeLimit);
        const auto first = co_await m_program.wire.peek();
        m_program.wire.liftTimeLimit();
        if (!first && first.error().code == ETIMEDOUT)
            co_await refuseUnreadable(
                fmt::format("the program sent nothing for {} s", kHandshakeLimit.count()));
        if (!first || !*first) co_return false;
        if (**first != kTlsHandshakeRecord) co_return true;

        m_scheme = Scheme::Https;
        const Result<TlsContext> context = co_await m_trust.serverContext(m_passage.endpoint.host);
        Result<> shaken;
        if (context)
            shaken = co_await m_program.wire.acceptTls(*context, m_passage.endpoint.host);
        else
            shaken = Failure(context.error());
        if (!shaken) co_await explainHandshake(shaken.error());
        co_return shaken.has_value();
    }

    Task<> explainHandshake(const Error& why) {
        if (why.fault == Fault::Refused)
            co_await m_passage.refuse("network.server_name", why.message);
        else if (why.fault == Fault::BadInput)
            co_await refuseUnreadable(why.message);
        else if (why.code != ECANCELED)
            m_passage.noteFailure(
                fmt::format("{}. Gatehouse opens TLS to this host, so the program must trust "
                            "the authorities in $SSL_CERT_FILE",
                            why.message));
    }

    Task<> refuseUnreadable(std::string why) {
        return m_passage.refuse(kUnreadableRule,
                                fmt::format("A host with a secret or an inspect rule takes only "
                                            "well-formed HTTP/1.x, and {}.",
                                            why));
    }

    Task<bool> serveRequest() {
        Result<Head> request = co_await readRequest();
        if (!request) co_return false;
        Redactor redactor;
        const std::string head = request->text(); // still with placeholders
        Result<> ready = co_await m_passage.clearToSend(head, head.size());
        if (ready) ready = co_await prepare(*request, redactor);
        if (ready) ready = co_await reachServer();
        if (!ready) {
            co_await turnDown(ready.error());
            co_return false;
        }
        Exchange exchange(m_passage, m_program, *m_server, std::move(*request), std::move(redactor));
        co_return co_await exchange.run();
    }

    /// It has told the program of an error.
    Task<Result<Head>> readRequest() {
        m_program.wire.limitTime(kHeadTimeLimit);
        Result<Head> request = co_await m_program.reader.readRequest();
        m_program.wire.liftTimeLimit();
        m_program.expectsBody = !request || request->method != "HEAD";
        if (!request && request.error().code == ETIMEDOUT)
            request = badInput("its headers took more than {} s", kHeadTimeLimit.count());
        if (const Result<> clear = request ? checkUnambiguous(*request) : Result<>{}; !clear)
            request = Failure(clear.error());
        if (request || request.error().fault == Fault::Failed) co_return request;

        const std::string why = "this request cannot be passed on: " + request.error().message;
        co_await refuseUnreadable(why);
        co_await m_program.tell(400, "Bad Request", why);
        co_return request;
    }

    /// Lends it its secrets, and records it.
    Task<Result<>> prepare(Head& request, Redactor& redactor) {
        const std::string url = requestedUrl(request, m_scheme, m_passage.endpoint);
        if (isAddressedTo(request, m_scheme, m_passage.endpoint)) {
            const Result<> lent =
                co_await lendSecrets(m_passage, m_scheme, request.method, request.headers, redactor);
            CO_CHECK(lent);
        } else if (!m_passage.secrets.empty()) {
            askForPlainReply(request.headers);
            learnSecrets(m_passage, redactor);
        }
        if (!m_passage.isInspected) co_return Result<>{};
        Redactor forTheLog = redactor;
        co_return co_await m_passage.recordRequest(forTheLog.redact(request.method), forTheLog.redact(url));
    }

    /// A server hangs up on a connection that idles, as one does while a dialog waits.
    Task<Result<>> reachServer() {
        const bool isNew = !m_server;
        if (isNew) m_server.emplace(m_passage.errand, m_passage.outside, &m_passage.traffic);
        if (m_server->reader.hasUnread() || !m_server->wire.isIdle()) {
            m_server.reset();
            const Result<> dialed = co_await m_passage.redial();
            CO_CHECK(dialed);
            m_server.emplace(m_passage.errand, m_passage.outside, &m_passage.traffic);
        } else if (!isNew) {
            co_return Result<>{};
        }
        if (m_scheme == Scheme::Http) co_return Result<>{};
        const Result<TlsContext> context =
            co_await m_trust.clientContext(m_passage.call.session.services.policy.current());
        CO_CHECK(context);
        co_return co_await m_server->wire.connectTls(*context, m_passage.endpoint.host);
    }

    Task<> turnDown(const Error& why) {
        if (m_passage.errand.isCalledOff) co_return;
        if (why.fault == Fault::Refused) co_return co_await m_program.tell(403, "Forbidden", why.message);
        m_passage.noteFailure(why.message);
        co_await m_program.tell(502, "Bad Gateway", why.message);
    }

    Task<> linger() {
        m_program.wire.limitTime(kLingerLimit);
        m_program.wire.breakOff();
        for (bool goesOn = true; goesOn;)
            goesOn = !(co_await m_program.reader.readRaw()).value_or("").empty();
    }

    Passage& m_passage;
    Trust& m_trust;
    Scheme m_scheme = Scheme::Http;
    Party m_program;
    std::optional<Party> m_server; ///< From the first request that may go out.
};

} // namespace

Task<> intercept(Passage& passage, Trust& trust) {
    Conversation conversation(passage, trust);
    co_await conversation.run();
}

} // namespace gatehouse::net

#include "broker/forward/receiver.h"

#include <linux/sockios.h>
#include <sys/ioctl.h>

namespace gatehouse::forward {
namespace {

/// Our FIN counts as one byte, and under TLS the receiver may close before that comes.
bool isAllAcknowledged(const Fd& socket) {
    int unacknowledged = 0;
    return ::ioctl(socket.get(), SIOCOUTQ, &unacknowledged) == 0 && unacknowledged <= 1;
}

Failure closedEarly() {
    return Failure(Error{"the receiver closed the connection", Fault::Failed, ECONNRESET});
}

} // namespace

Receiver::Receiver(net::Errand& errand, policy::Forward where, const mediation::PolicySource& policy,
                   net::Trust& trust)
    : m_errand(errand),
      m_where(std::move(where)),
      m_policy(policy),
      m_trust(trust),
      m_dialer(errand.loop, Environment()) {}

Task<Result<>> Receiver::open() {
    const std::shared_ptr<const policy::Policy> current = m_policy.current();
    const net::Endpoint endpoint{m_where.host, m_where.port};
    auto route = co_await m_dialer.findRoute(endpoint, current, m_errand);
    CO_CHECK(route);
    route->proxy.clear(); // it would close in the receiver's place
    if (route->hops.empty()) co_return fail("cannot look up {}", m_where.host);
    auto dialed = co_await m_dialer.dial(endpoint, std::move(*route), m_errand);
    CO_CHECK(dialed);
    m_socket = std::move(dialed->socket);
    m_wire.emplace(m_errand, m_socket.get());
    if (m_where.kind != policy::Forward::Kind::Tls) co_return Result<>();

    const auto context = co_await m_trust.clientContext(current);
    CO_CHECK(context);
    const Result<> shaken = co_await m_wire->connectTls(*context, m_where.host, net::Wire::Offer::Nothing);
    // A port for plain syslog takes the greeting for a message, and stays silent.
    if (!shaken && shaken.error().code == ETIMEDOUT)
        co_return fail("{}; check that the receiver speaks TLS on that port", shaken.error().message);
    co_return shaken;
}

Task<Result<>> Receiver::write(std::string_view bytes) {
    m_wire->limitTime(kStepLimit);
    Result<> written = co_await checkStillOpen();
    if (written) written = co_await m_wire->write(bytes);
    m_wire->liftTimeLimit();
    if (!written) co_return explained(written.error());
    co_return written;
}

Task<Result<>> Receiver::confirm() {
    m_wire->limitTime(kStepLimit);
    Result<> ended = co_await checkStillOpen();
    if (ended) {
        co_await m_wire->finish();
        ended = co_await awaitEnd();
    }
    if (ended && m_where.kind == policy::Forward::Kind::Tls) {
        // A receiver that is shutting down says TLS's farewell too, and only then resets.
        m_wire.emplace(m_errand, m_socket.get());
        m_wire->limitTime(kStepLimit);
        ended = co_await awaitEnd();
    }
    // Its close may have crossed our last bytes on the way.
    if (ended && !isAllAcknowledged(m_socket)) ended = closedEarly();
    if (!ended) co_return explained(ended.error());
    co_return ended;
}

void Receiver::close() {
    m_wire.reset();
    m_socket.reset();
}

Task<Result<>> Receiver::awaitEnd() {
    std::array<char, 1> room{};
    const auto count = co_await m_wire->read(room);
    CO_CHECK(count);
    if (*count > 0) co_return Failure(Error{"it answered, which syslog does not do", Fault::Failed, EPROTO});
    co_return Result<>();
}

Task<Result<>> Receiver::checkStillOpen() {
    if (m_wire->isIdle()) co_return Result<>();
    const Result<> ended = co_await awaitEnd();
    CO_CHECK(ended);
    co_return closedEarly();
}

Failure Receiver::explained(const Error& error) const {
    if (error.code == ETIMEDOUT)
        return fail("the receiver has not taken what was sent within {} s", kStepLimit.count());
    return fail("{}; if this lasts, check that it takes syslog {}", error.message,
                m_where.kind == policy::Forward::Kind::Tls ? "from clients without a certificate"
                                                           : "without TLS on that port");
}

} // namespace gatehouse::forward

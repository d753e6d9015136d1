#include "broker/net/tls/wire.h"

#include "broker/net/passage.h"
#include "broker/net/tls/openssl.h"

#include <netinet/in.h>
#include <netinet/tcp.h>

#include <cstring>

namespace gatehouse::net {
namespace {

/// A wire that never has to wait lets other tasks run after this many reads and writes.
constexpr int kWireStepsPerTurn = 16;

Failure wireError(int code) {
    return Failure(Error{fmt::format("the connection broke: {}", std::strerror(code)), Fault::Failed, code});
}

} // namespace

Wire::Wire(Errand& errand, int socket, Traffic* traffic)
    : m_errand(errand),
      m_socket(socket),
      m_traffic(traffic),
      m_watch(errand.loop, socket, errand.changed),
      m_timeLimit(errand.loop),
      m_tls(nullptr, SSL_free) {
    // A head and its body are separate writes, and the second must not wait for an acknowledgement.
    const int on = 1;
    ::setsockopt(socket, IPPROTO_TCP, TCP_NODELAY, &on, sizeof on);
}

Wire::~Wire() = default;

Task<Result<std::size_t>> Wire::persist(std::function<Result<Step>()> attempt) {
    if (++m_stepsInTurn >= kWireStepsPerTurn) {
        m_stepsInTurn = 0;
        co_await m_errand.loop.suspend([](Callback resume) { resume(); });
    }
    std::optional<Await> awaited;
    while (!m_errand.isCalledOff && !m_isAbandoned) {
        if (m_isLate) co_return wireError(ETIMEDOUT);
        if (awaited && !(awaited == Await::Readable ? m_watch.takeReadable() : m_watch.takeWritable())) {
            co_await m_errand.changed.wait();
            continue;
        }
        const Result<Step> step = attempt();
        CO_CHECK(step);
        if (!step->awaits) co_return step->count;
        awaited = step->awaits;
    }
    co_return wireError(ECANCELED);
}

Result<Wire::Step> Wire::socketStep(long outcome, Await blockedOn) {
    if (outcome >= 0) return Step{.count = static_cast<std::size_t>(outcome)};
    if (errno == EAGAIN || errno == EINTR) return Step{.awaits = blockedOn};
    return wireError(errno);
}

Result<Wire::Step> Wire::tlsStep(int outcome) {
    const int code = errno;
    if (m_traffic) {
        const std::uint64_t sent = BIO_number_written(SSL_get_wbio(m_tls.get()));
        const std::uint64_t received = BIO_number_read(SSL_get_rbio(m_tls.get()));
        m_traffic->sent += static_cast<std::int64_t>(sent - std::exchange(m_tlsSent, sent));
        m_traffic->received += static_cast<std::int64_t>(received - std::exchange(m_tlsReceived, received));
    }
    switch (SSL_get_error(m_tls.get(), outcome)) {
    case SSL_ERROR_NONE: return Step{.count = static_cast<std::size_t>(outcome)};
    case SSL_ERROR_WANT_READ: return Step{.awaits = Await::Readable};
    case SSL_ERROR_WANT_WRITE: return Step{.awaits = Await::Writable};
    case SSL_ERROR_ZERO_RETURN: return Step{};
    case SSL_ERROR_SYSCALL: return wireError(code != 0 ? code : ECONNRESET);
    default: return Failure(Error{fmt::format("TLS failed: {}", takeTlsProblem()), Fault::Failed, EPROTO});
    }
}

Result<Wire::Step> Wire::tryRead(std::span<char> room, int flags) {
    if (!m_tls) {
        const Step step = TRY(socketStep(::recv(m_socket, room.data(), room.size(), flags), Await::Readable));
        if (m_traffic && flags != MSG_PEEK) m_traffic->received += static_cast<std::int64_t>(step.count);
        return step;
    }
    ERR_clear_error();
    const auto take = flags == MSG_PEEK ? SSL_peek : SSL_read;
    const Step step = TRY(tlsStep(take(m_tls.get(), room.data(), static_cast<int>(room.size()))));
    // OpenSSL is told to take a bare end for a farewell, since it would not let us write after one.
    if (step.count == 0 && !step.awaits) m_endedAbruptly = BIO_eof(SSL_get_rbio(m_tls.get())) != 0;
    return step;
}

Result<Wire::Step> Wire::tryWrite(std::string_view bytes) {
    if (!m_tls) {
        const Step step =
            TRY(socketStep(::send(m_socket, bytes.data(), bytes.size(), MSG_NOSIGNAL), Await::Writable));
        if (m_traffic) m_traffic->sent += static_cast<std::int64_t>(step.count);
        return step;
    }
    ERR_clear_error();
    const Step step = TRY(tlsStep(SSL_write(m_tls.get(), bytes.data(), static_cast<int>(bytes.size()))));
    if (step.count == 0 && !step.awaits) return wireError(EPIPE);
    return step;
}

Task<Result<std::optional<char>>> Wire::peek() {
    char first = 0;
    const auto count = co_await persist([&] { return tryRead({&first, 1}, MSG_PEEK); });
    CO_CHECK(count);
    co_return *count > 0 ? std::optional(first) : std::nullopt;
}

Task<Result<std::size_t>> Wire::read(std::span<char> room) {
    return persist([this, room] { return tryRead(room, 0); });
}

Task<Result<>> Wire::write(std::string_view bytes) {
    while (!bytes.empty()) {
        const auto count = co_await persist([&] { return tryWrite(bytes); });
        CO_CHECK(count);
        bytes.remove_prefix(*count);
    }
    co_return Result<>{};
}

Task<> Wire::finish() {
    const auto sayFarewell = [this] {
        ERR_clear_error();
        const int outcome = SSL_shutdown(m_tls.get());
        return tlsStep(outcome == 0 ? 1 : outcome); // the other side's own is not awaited
    };
    if (m_tls && !(SSL_get_shutdown(m_tls.get()) & SSL_SENT_SHUTDOWN))
        std::ignore = co_await persist(sayFarewell);
    breakOff();
}

void Wire::breakOff() {
    // A severed socket must end with a reset alone.
    if (!m_errand.isCalledOff) ::shutdown(m_socket, SHUT_WR);
}

Task<> Wire::finishLike(const Wire& source) {
    if (source.m_endedAbruptly)
        breakOff();
    else
        co_await finish();
}

bool Wire::isIdle() {
    char first = 0;
    const Result<Step> step = tryRead({&first, 1}, MSG_PEEK);
    return step && step->awaits;
}

void Wire::limitTime(Duration limit) {
    m_timeLimit.start(limit, [this] {
        m_isLate = true;
        m_errand.changed.notify();
    });
}

void Wire::liftTimeLimit() {
    m_timeLimit.cancel();
    m_isLate = false;
}

void Wire::abandon() {
    m_isAbandoned = true;
    m_errand.changed.notify();
}

} // namespace gatehouse::net

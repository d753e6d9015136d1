#pragma once

#include "broker/net/errand.h"
#include "sandbox/os/error.h"

#include <span>

struct ssl_st;
struct ssl_ctx_st;

namespace gatehouse::net {

struct Traffic;

using TlsContext = std::shared_ptr<ssl_ctx_st>;

constexpr std::chrono::seconds kHandshakeLimit{30};

/// The bytes of a borrowed socket that never blocks: plain at first, and inside TLS after a handshake.
/// One task may read while another writes. Calling off the errand ends both, with code ECANCELED.
class Wire {
public:
    /// Destroy it before the socket closes. What crosses the socket is added to `traffic`.
    Wire(Errand& errand, int socket, Traffic* traffic = nullptr);
    ~Wire();

    /// What a client says that it will speak.
    enum class Offer { Http, Nothing };

    /// Shakes hands as a client, and verifies that the server is `host`, a name or an address.
    Task<Result<>> connectTls(TlsContext context, std::string host, Offer offer = Offer::Http);

    /// Shakes hands as `host`. A client that asks for another server is a Refused error, and one that
    /// offers no HTTP/1.x a BadInput error.
    Task<Result<>> acceptTls(TlsContext context, std::string host);

    /// Waits for the first byte, and leaves it unread. Nothing means the end.
    Task<Result<std::optional<char>>> peek();

    /// Gives what has come, at least a byte, or 0 at the end.
    Task<Result<std::size_t>> read(std::span<char> room);

    Task<Result<>> write(std::string_view bytes);

    /// Says that no more will be written. Reading goes on.
    Task<> finish();

    /// Likewise, but without TLS's farewell, so that the reader can tell that it was cut short.
    void breakOff();

    /// Ends it in the way that `source` ended.
    Task<> finishLike(const Wire& source);

    /// Whether it is open, with nothing to read. It never waits.
    bool isIdle();

    /// Reads and writes fail with code ETIMEDOUT once that long has passed, until the limit is lifted.
    void limitTime(Duration limit);
    void liftTimeLimit();

    /// Ends the reads and writes of this wire alone, now and from now on.
    void abandon();

private:
    enum class Await { Readable, Writable };

    /// What one attempt came to: a count of bytes, or what to wait for.
    struct Step {
        std::size_t count = 0;
        std::optional<Await> awaits;
    };

    Task<Result<std::size_t>> persist(std::function<Result<Step>()> attempt);
    Result<Step> tryRead(std::span<char> room, int flags);
    Result<Step> tryWrite(std::string_view bytes);
    Result<Step> socketStep(long outcome, Await blockedOn);
    Result<Step> tlsStep(int outcome);
    Result<> startTls(const TlsContext& context);
    Task<Result<>> shakeHands();

    Errand& m_errand;
    int m_socket;
    Traffic* m_traffic;
    Watch m_watch;
    Timer m_timeLimit;
    std::unique_ptr<ssl_st, void (*)(ssl_st*)> m_tls;
    std::uint64_t m_tlsSent = 0;
    std::uint64_t m_tlsReceived = 0;
    int m_stepsInTurn = 0;
    bool m_isAbandoned = false;
    bool m_isLate = false;
    bool m_endedAbruptly = false;
};

} // namespace gatehouse::net

#pragma once

#include "broker/mediation/outflow.h"
#include "broker/net/rulings.h"

namespace gatehouse::net {

/// Shows the session's guards what one connection is about to send, and keeps what they have against it.
class Sentry {
public:
    /// The most that is shown at once, and so the most by which a quota can be overdrawn.
    static constexpr std::size_t kLargestPiece = 64 * 1024;

    /// `destination` is a host, or a port that the desktop has connected to. `call` outlives it.
    Sentry(mediation::Call& call, Need destination);

    /// If not, bytes may leave without being shown. It is cheap, and must be asked before each piece.
    bool isWatching() const;

    /// Looks at the start of a piece for a change to a protocol that hides what it carries.
    void sniff(std::string_view piece);

    /// Some of what follows may be hidden. The rest is still read.
    void noticeHiding();

    /// The next piece is a ClientHello, and the last that can be read.
    void expectClosedTls() { m_sight = Sight::Greeting; }
    bool isClosedTls() const { return m_sight >= Sight::Greeting; }

    /// Whether a piece of `size` bytes, which says `readable`, may leave. If not, it is held.
    bool passes(std::string_view readable, std::size_t size);

    /// Whether the held piece may leave once the guards are up to date. If not, only settle() can let it.
    Task<bool> passesOnceCaughtUp();

    /// Decides about the piece that did not pass, and has `call` ask a person if need be.
    Task<Result<Ruling>> settle(mediation::Call& call, Rulings& rulings);

    const Need& destination() const { return m_destination; }

private:
    enum class Sight { Clear, Partial, Greeting, None };

    /// When these change, the guards hear again of a connection that hides what it sends.
    struct Circumstances {
        bool isExposed = false;
        bool isRead = false;
        bool operator==(const Circumstances&) const = default;
    };

    Circumstances circumstances() const;
    bool wantsToRead() const;
    bool mustCatchUp() const;
    bool mustExamineHiding() const;
    void read(std::string_view readable);

    mediation::Session& m_session;
    const Need m_destination;
    std::vector<std::unique_ptr<mediation::Outflow>> m_outflows;
    Sight m_sight = Sight::Clear;
    std::optional<Circumstances> m_examinedUnder;
    std::chrono::steady_clock::time_point m_examinedAt;
    std::string m_unread; ///< What the held piece says, if the guards were behind.
    mediation::Objections m_objections;
};

} // namespace gatehouse::net

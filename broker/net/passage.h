#pragma once

#include "broker/mediation/call.h"
#include "broker/net/dial/dialer.h"
#include "broker/net/secrets/wallet.h"
#include "broker/net/sentry.h"

namespace gatehouse::net {

class Errands;
class Trust;

/// Bytes on the wire, seen from the sandbox.
struct Traffic {
    std::int64_t sent = 0;
    std::int64_t received = 0;
};

/// Why a connection closed.
enum class Ending {
    Closed,  ///< By either side.
    Failed,  ///< The server could not be reached, or broke off.
    Refused, ///< For what the sandbox sent.
    Revoked, ///< By a new policy, or the end of a grant.
    Cut,
    CallEnded
};
constexpr auto namesOf(Ending) {
    return names("closed", "failed", "refused", "revoked", "cut", "call_ended");
}

/// One connection of one call to one endpoint, from its request until net.closed.
/// Whoever carries it borrows its sockets, and closes neither.
class Passage {
public:
    Passage(Errands& owner, Endpoint to, Fd from);

    /// Decides, asks if need be, looks the name up and connects. A refusal is a Refused error, and sets
    /// `refusedBy`.
    Task<Result<>> open();

    /// Replaces `outside` with a new connection to the same, approved addresses.
    Task<Result<>> redial();

    /// Decides secret.use, asking if need be, and gives the real value. A refusal is as for open().
    Task<Result<std::string>> useSecret(Binding secret);

    /// The values of `secrets` that the broker has in memory, by name. No reply may show one.
    std::map<std::string, std::string> knownSecrets() const;

    /// Shows the guards a piece of `size` bytes that says `readable`, and asks if they object. After an error
    /// it is severed; a refusal is as for open().
    Task<Result<>> clearToSend(std::string_view readable, std::size_t size);

    /// The second half of that, for a piece that `sentry` has stopped.
    Task<Result<>> settleHeldBytes();

    /// Whether the gate reads a program's requests, and so opens its TLS.
    bool isOpened() const { return isInspected || !secrets.empty(); }

    /// Records net.request. The request may go out once this has succeeded.
    Task<Result<>> recordRequest(std::string method, std::string url);

    /// Resets both sockets, which ends whatever waits on them, and calls off `errand`. The first reason
    /// counts.
    void sever(Ending why);

    /// Tells the agent and the log why the gate will not carry what was sent. The caller ends the connection.
    Task<> refuse(std::string rule, std::string reason);

    /// Likewise for a server that could not be used, as with a bad certificate.
    void noteFailure(const std::string& cause);

    /// Severs it if the policy and the grants no longer allow it.
    void enforceTerms();

    /// Nothing unless it was allowed.
    std::optional<audit::Draft> closedEvent() const;

    mediation::Call& call;
    const Endpoint endpoint;
    Errand errand;
    Fd inside;  ///< The sandbox's end. fetch_url has none. Neither socket blocks.
    Fd outside; ///< Once it is open.

    std::string details; ///< What a tool would send, for the dialog.

    // Set by open().
    std::vector<Binding> secrets;
    bool isInspected = false;
    std::string refusedBy;
    std::optional<Sentry> sentry; ///< None for the session's own localhost.

    Traffic traffic; ///< Whoever carries it counts what crosses `outside`.
    std::optional<Ending> ending;

private:
    struct Held {
        mediation::Need need;
        mediation::Ruling ruling;
    };

    Task<Result<>> obtain(mediation::Need need, std::optional<mediation::Ruling> earlier = std::nullopt);
    void noteRefusal(const mediation::Need& need, const policy::Verdict& verdict);
    bool mustBeInspected() const;
    bool expectsToBeBlind() const;
    bool hasSameSecrets() const;
    Task<Result<>> vetRoute();

    Errands& m_owner;
    Route m_route;
    std::string m_address;
    std::string m_proxy;
    std::vector<Held> m_held; ///< What it was allowed; the host comes first.
    std::chrono::steady_clock::time_point m_began = std::chrono::steady_clock::now();
};

/// Adds what every net.closed has.
void describeConnection(json::object& fields, const mediation::Need& need, const mediation::Ruling& ruling,
                        Traffic traffic, Ending ending, std::chrono::steady_clock::time_point began);

} // namespace gatehouse::net

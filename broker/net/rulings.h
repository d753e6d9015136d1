#pragma once

#include "broker/mediation/authorizer.h"
#include "broker/mediation/guard.h"

namespace gatehouse::net {

using mediation::Need;
using mediation::Ruling;

/// Decides for one call's connections. Each is decided afresh, but the log gets a decision once, and
/// connections that wait together share one request.
class Rulings {
public:
    explicit Rulings(mediation::Call& call);

    /// Allow or Deny, and durable. `earlier` is a yes that this connection has already. A yes to a guard
    /// gives the ruling that the guard had objected to, so the connection lasts as long as that holds.
    Task<Result<Ruling>> obtain(Need need, std::optional<Ruling> earlier = std::nullopt);

    /// Likewise, for bytes of an open connection that the guards have objected to with `ruling`.
    Task<Result<Ruling>> settleHeldBytes(Need need, Ruling ruling);

    /// After a failure of the log, nothing may go on that it has not taken anew.
    void forgetRecords() { m_recorded.clear(); }

private:
    using Key = std::tuple<Capability, std::string, std::string>;
    using Basis = std::pair<std::string, std::optional<audit::Seq>>;

    struct Question {
        Condition settled;
        std::optional<Result<Ruling>> ruling;
    };

    /// Adds the guards' warnings to the need.
    Task<std::optional<mediation::Objection>> hearGuards(Need& need);
    Task<Result<Ruling>> resolve(Need need, Ruling ruling, std::optional<mediation::Objection> objection);
    Task<Result<Ruling>> recordAndSettle(const Need& need, Ruling ruling);
    Task<Result<Ruling>> askForGuard(const Need& need, Ruling ruling);
    void remember(const Need& need, const Ruling& ruling);

    mediation::Call& m_call;
    std::map<Key, std::shared_ptr<Question>> m_questions;
    std::map<Key, Ruling> m_answers;  ///< Those given once, which cover the call.
    std::map<Key, Ruling> m_refusals; ///< Of guards' questions. The guards remember each yes themselves.
    std::map<Key, Basis> m_recorded;
};

/// Whether what was allowed by `ruling` still is.
bool stillHolds(const mediation::Session& session, const Need& need, const Ruling& ruling);

/// Notes `what` happened with the reason, and what would allow it if the policy has a say.
void noteDenial(mediation::Call& call, const std::string& what, const Need& need,
                const policy::Verdict& verdict);

} // namespace gatehouse::net

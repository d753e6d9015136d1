#pragma once

#include "broker/mediation/authorizer.h"

namespace gatehouse::net {

using mediation::Need;
using mediation::Ruling;

/// Decides for one call's connections. Each is decided afresh, but the log gets a decision once, and
/// connections that wait together share one request.
class Rulings {
public:
    explicit Rulings(mediation::Call& call);

    /// Allow or Deny, and durable. `earlier` is a yes that this connection has already.
    Task<Result<Ruling>> obtain(Need need, std::optional<Ruling> earlier = std::nullopt);

    /// After a failure of the log, nothing may go on that it has not taken anew.
    void forgetRecords() { m_recorded.clear(); }

private:
    using Key = std::tuple<Capability, std::string, std::string>;
    using Basis = std::pair<std::string, std::optional<audit::Seq>>;

    struct Question {
        Condition settled;
        std::optional<Result<Ruling>> ruling;
    };

    Task<Result<Ruling>> resolve(Need need, Ruling ruling);
    void remember(const Need& need, const Ruling& ruling);

    mediation::Call& m_call;
    std::map<Key, std::shared_ptr<Question>> m_questions;
    std::map<Key, Ruling> m_answers; ///< Those given once, which cover the call.
    std::map<Key, Basis> m_recorded;
};

/// Whether what was allowed by `ruling` still is.
bool stillHolds(const mediation::Session& session, const Need& need, const Ruling& ruling);

} // namespace gatehouse::net

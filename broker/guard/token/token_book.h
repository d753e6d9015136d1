#pragma once

#include "broker/guard/token/token_file.h"
#include "broker/mediation/mediator.h"

namespace gatehouse::guard {

/// Issues tokens, tells who shows one, and ends the sessions of those that are no longer good.
class TokenBook {
public:
    TokenBook(mediation::Services& services, mediation::Mediator& mediator, IssuedTokens tokens);

    struct Issue {
        IssuedToken token;
        std::string value; ///< Nothing else holds it.
    };

    Task<Result<Issue>> issue(std::string agent, policy::Bounds bounds, Duration lasts, consent::Person by);

    /// Returns once its sessions, and all that they started, have ended.
    Task<Result<>> revoke(std::string id, consent::Person by);

    /// Oldest first.
    IssuedTokens inForce() const;

    /// Gives a hello the agent and the warrant of the token with this value. It may have named that agent.
    Result<> redeem(std::string_view value, mediation::Hello& hello) const;

    /// Why the token with this id is no longer good, if so.
    std::optional<mediation::Objection> objectionTo(const std::string& id) const;

    /// A session under a token tells of its start and its end. Only in between is there a timer.
    void noticeStart(const mediation::Session& session);
    void noticeEnd(const mediation::Session& session);

private:
    Task<Result<>> save(IssuedTokens tokens);
    void scheduleExpiry();
    std::vector<std::shared_ptr<mediation::Session>> endLapsedSessions();

    mediation::Services& m_services;
    mediation::Mediator& m_mediator;
    IssuedTokens m_tokens;
    std::map<std::string, std::string> m_bearers; ///< The token of each session that is under one.
    std::set<std::string> m_revoked;              ///< Since the broker started.
    Turnstile m_changing;
    Timer m_expiry;
};

} // namespace gatehouse::guard

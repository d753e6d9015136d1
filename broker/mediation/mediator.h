#pragma once

#include "broker/mediation/session.h"

namespace gatehouse::mediation {

/// What a front door says of its agent.
struct Hello {
    std::string agent;
    std::string workspace;
    Mode mode = Mode::Connected;
    std::string client;
    Environment environment;
    std::optional<policy::Preset> preset;
    std::shared_ptr<const policy::Warrant> warrant; ///< That of the token which it showed.
};

/// Keeps the sessions, and sends their calls down the pipeline.
class Mediator {
public:
    Mediator(Services& services, Equip equip);

    Task<Result<std::shared_ptr<Session>>> open(Hello hello);

    /// A session for one of `parent`'s servers. It has a network and a HOME of its own, and is cut off with
    /// its parent.
    Task<Result<std::shared_ptr<Session>>> openForServer(Session& parent, std::string server);

    /// A session for an agent that `parent` spawns. It is cut off, and ended, with its parent.
    Task<Result<std::shared_ptr<Session>>> openSpoke(Session& parent, Surroundings around);

    /// Returns once its spokes, its calls and their processes have ended, and that is recorded.
    Task<> end(std::shared_ptr<Session> session, SessionEnd why);

    /// Ends every session, and refuses new ones.
    Task<> close();

    /// The caller gets the reply.
    Result<std::shared_ptr<Call>> start(const std::shared_ptr<Session>& session, Call::Request request,
                                        std::unique_ptr<Caller> caller);

    /// Cuts the network of a session and of all below it, or gives it back.
    Task<Result<>> setNetwork(std::shared_ptr<Session> session, NetworkState state, consent::Person by);

    /// Cuts it likewise until a person restores it. `reason` is one sentence, with no free text.
    Task<Result<>> cutByGuard(std::shared_ptr<Session> session, std::string rule, std::string reason);

    /// Closes the connections, and ends the running calls, that hold what the policy and the grants no longer
    /// give them.
    Task<> enforceTerms();

    const std::map<std::string, std::shared_ptr<Session>>& sessions() const { return m_sessions; }

    /// A session began, ended or was cut off, or the policy was reloaded.
    std::function<void()> onChange;

    /// A spoke has begun. It has no connection of its own, and needs a door for the programs inside it.
    std::function<void(const std::shared_ptr<Session>&)> onSpoke;

private:
    Task<Result<std::shared_ptr<Session>>> admit(Surroundings around, Mode mode, std::string client,
                                                 Session* parent);
    std::vector<std::shared_ptr<Session>> treeOf(const std::shared_ptr<Session>& top) const;
    Task<Result<>> cut(std::shared_ptr<Session> top, std::optional<GuardCut> why, json::object by);
    Task<Result<>> restore(std::shared_ptr<Session> top, json::object by);
    Task<> serve(std::shared_ptr<Session> session, std::shared_ptr<Call> call);
    Task<> enforceTermsOn(Call& call);
    Task<> patrol();
    void schedulePatrol();

    Services& m_services;
    Equip m_equip;
    std::map<std::string, std::shared_ptr<Session>> m_sessions;
    Condition m_sessionEnded;
    Timer m_patrol;
    bool m_closed = false;
};

} // namespace gatehouse::mediation

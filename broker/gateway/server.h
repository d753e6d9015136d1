#pragma once

#include "broker/gateway/catalog.h"

namespace gatehouse::gateway {

/// One of [servers], for one session of an agent. It starts the server, starts it again when it fails, and
/// keeps what it offers. Its errors are whole sentences that name the server.
class Server : public std::enable_shared_from_this<Server> {
public:
    Server(Context& context, policy::ServerSettings settings);

    const std::string& name() const { return m_settings.name; }
    const std::string& prefix() const { return m_prefix; }
    const policy::ServerSettings& settings() const { return m_settings; }

    /// Unless it runs, or must still wait after a failure.
    void start();

    bool isUp() const { return m_phase == Phase::Up && m_peer->isAlive() && !m_isInDoubt; }
    bool isDown() const { return m_phase == Phase::Down; }

    /// Starts it if need be. Once it is up, this also waits for a list of tools that it says has changed.
    Task<Result<>> awaitUp(Call* call);

    /// Has a list fetched anew, if the server is up or starting.
    void refresh(ListKind kind);
    bool hasFetched(ListKind kind) const;

    /// Whether a client's list should wait for this server's part. That is so only for a while.
    bool isWorthWaitingFor(ListKind kind) const;

    /// A difference is announced once a client has had the list, unless it is waiting for the next.
    void setKnown(ListKind kind, bool isKnown) { listOf(kind).isKnown = isKnown; }

    /// As it last listed them. Never null.
    const std::shared_ptr<const Offers>& offers(ListKind kind) const { return listOf(kind).offers; }

    /// From its last handshake.
    const json::object& introduction() const { return m_introduction; }

    /// Its call in its own session, while it runs.
    std::shared_ptr<Call> life() const { return m_peer ? m_peer->life() : nullptr; }

    /// Gives the server's own answer as Output::relayed. Requires that it is up.
    Task<Result<mediation::Output>> forward(Call& call, std::string method, json::object params);

    void tell(std::string_view method, const json::object& params);

    /// These outlast a restart.
    void setLogLevel(std::string level);
    std::set<std::string> subscriptions;

    /// With no back-off. One that is down is left for the next call to start.
    void restart(std::string why);

    /// Restarts it if the policy now gives it anything else.
    void reconfigure(policy::ServerSettings settings);

    /// Ends it and its session, for good.
    void retire(std::string why);

    /// Tells the clients.
    void announce(ListKind kind) const;

private:
    enum class Phase { Down, Starting, Up };

    struct List {
        std::shared_ptr<const Offers> offers = std::make_shared<Offers>();
        std::int64_t wanted = 0; ///< Counts the wishes to have it fetched.
        std::int64_t fetched = 0;
        bool isFetching = false;
        bool hasChanged = false; ///< By the server's word.
        bool isKnown = false;    ///< To a client.
        Clock::time_point wantedSince;
    };

    /// All in the policy that a running server cannot be told of.
    struct Setup {
        policy::AgentSettings settings;
        std::string places;
        bool operator==(const Setup&) const = default;
    };

    List& listOf(ListKind kind) { return m_lists[std::to_underlying(kind)]; }
    const List& listOf(ListKind kind) const { return m_lists[std::to_underlying(kind)]; }
    Setup currentSetup() const;
    std::string currentSecrets() const;
    Duration callLimit() const;
    Duration startLimit() const;
    Failure unavailable() const;

    Task<> live(std::shared_ptr<Server> self);
    Task<std::string> runOnce();
    Task<Result<>> getReady(std::shared_ptr<Peer> peer);
    void backOff(bool wasUp, bool askedPerson);
    void reportFailedStart();
    Task<> examine(std::shared_ptr<Server> self, std::shared_ptr<Peer> peer);
    Task<> closeSession(std::shared_ptr<Server> self);

    void noticeChange(std::string_view method);
    Task<> keepFetching(std::shared_ptr<Server> self, ListKind kind);
    Task<Result<>> fetch(std::shared_ptr<Peer> peer, ListKind kind, Duration limit);
    void sendAside(std::string method, json::object params);

    Context& m_context;
    policy::ServerSettings m_settings;
    const std::string m_prefix;
    policy::Subject m_subject;
    Setup m_setup;
    std::string m_secrets; ///< The editions that it was started with.
    const std::shared_ptr<Chatter> m_chatter;
    std::shared_ptr<mediation::Session> m_session;
    std::shared_ptr<Peer> m_peer;
    json::object m_introduction;
    std::array<List, std::size(kListForms)> m_lists;
    std::string m_logLevel;

    Phase m_phase = Phase::Down;
    bool m_isInDoubt = false; ///< It missed a deadline, and is being asked for a sign of life.
    bool m_restartsAtOnce = false;
    bool m_isRetired = false;
    bool m_isReported = false; ///< The person has heard that it does not start.
    /// Changes to its tools while it runs. Each may cost the log an alert, and the person's attention.
    Allowance m_toolChanges{32, 0.1};
    std::string m_problem; ///< Why it last ended.
    int m_failures = 0;    ///< In a row.
    Clock::time_point m_started;
    Clock::time_point m_notBefore;
    Timer m_retry;
};

/// How long a client's list waits for a server. Some clients give up after ten seconds.
constexpr std::chrono::seconds kListPatience(8);

} // namespace gatehouse::gateway

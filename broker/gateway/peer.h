#pragma once

#include "broker/gateway/clients.h"
#include "broker/gateway/link.h"

#include <set>

namespace gatehouse::gateway {

/// Gatehouse as the MCP client of one server, from that server's start to its end.
/// A request gives {result} or {error}, and fails only if neither came: with code ETIMEDOUT past its limit.
class Peer : public std::enable_shared_from_this<Peer> {
public:
    Peer(Context& context, std::string server, std::shared_ptr<Chatter> chatter, std::unique_ptr<Link> link);

    /// Starts the server as a call in its own session.
    void launch(const std::shared_ptr<mediation::Session>& session, const policy::ServerSettings& settings);

    /// By `initialize`, or else by the stateless revision's `server/discover`.
    Task<Result<>> shakeHands(Duration limit);

    /// `limit` leaves out the time in which a person is asked. If `call` is stopped, the request is
    /// cancelled.
    Task<Result<json::object>> request(std::string method, json::object params, Duration limit,
                                       Call* call = nullptr);

    /// Whether it answers at all.
    Task<bool> probe(Duration limit);

    /// Passes on and records a client's notification.
    void tell(std::string_view method, const json::object& params);

    void stop(mediation::Stop why);
    bool isAlive() const;

    /// Why, once it has ended and the log has that.
    const std::optional<std::string>& ending() const { return m_ending; }

    /// {capabilities, instructions?, serverInfo?}
    const json::object& introduction() const { return m_introduction; }

    bool isStateless() const { return m_isStateless; }
    bool hasAskedPerson() const { return m_hasAskedPerson; }

    /// Its call in its own session, while it runs.
    std::shared_ptr<Call> life() const { return m_life.lock(); }

    /// Takes the method of a notification that a list has changed.
    std::function<void(std::string_view method)> onListChanged;

private:
    class Life;
    class Mourner;

    struct Pending {
        Condition& changed;
        Call* call = nullptr;
        std::optional<json::object> response;
    };

    /// A request of the server's that a client has.
    struct Asked {
        explicit Asked(Loop& loop) : changed(loop) {}

        Condition changed;
        std::int64_t holdsUpTo = 0; ///< Our requests up to this id may be waiting for the person's answer.
        bool isCancelled = false;
    };

    Task<Result<json::object>> exchange(std::string_view method, json::object params, Duration limit,
                                        Call* call);
    Task<Result<json::object>> converse(std::string method, json::object params, Duration limit, Call* call);
    Task<Result<json::object>> gatherInput(json::object requests, Call& call);
    Task<Result<>> discover(Duration limit);
    std::optional<json::object> keepForStateless(std::string_view method, const json::object& params);
    void listen();
    void addRevision(json::object& params) const;
    void cancel(std::int64_t id, std::string_view reason);
    bool waitsForPerson(std::int64_t id) const;
    std::string likeliestCall() const;

    void take(json::object message);
    bool takeResponse(json::object& message);
    void takeRequest(Call& life, json::object message, std::size_t size);
    void takeNotification(Call& life, json::object message, std::size_t size);
    Task<> answer(std::shared_ptr<Peer> self, json::value id, Clients::Inquiry inquiry);
    void end(std::string why);

    Context& m_context;
    const std::string m_server;
    const std::shared_ptr<Chatter> m_chatter;
    const Clients m_clients;
    const std::unique_ptr<Link> m_link;
    std::weak_ptr<Call> m_life;
    std::optional<std::string> m_ending;
    json::object m_introduction;
    bool m_hasAskedPerson = false;

    std::int64_t m_lastId = 0;
    std::map<std::int64_t, Pending*> m_pending;
    std::map<std::string, Asked> m_asked; ///< By the server's id, as JSON.

    // A stateless server keeps nothing between requests, so this is kept for it.
    bool m_isStateless = false;
    std::string m_logLevel;
    std::set<std::string> m_subscriptions;
    std::optional<std::int64_t> m_listening;
};

} // namespace gatehouse::gateway

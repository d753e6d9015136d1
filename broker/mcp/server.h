#pragma once

#include "broker/mcp/docket.h"
#include "broker/mcp/subscriptions.h"

namespace gatehouse::mcp {

/// Answers one MCP client by way of the broker. It decides nothing about a call, and never waits for one.
class Server {
public:
    struct Outlets {
        Send send;
        std::function<void(std::string_view)> tellPerson; ///< For the client's log.
    };

    Server(Identity identity, Outlets outlets);
    Server(const Server&) = delete;

    BrokerLink& link() { return m_link; }

    void receive(const Line& line);

    /// How many requests wait for the broker.
    std::size_t pending() const { return m_docket.waiting(); }

    /// Ends the session. Requests that are still under way fail with `why`.
    void end(std::string_view why);

private:
    // From the client.
    void handle(Message message, const Batch& batch);
    void takeNotification(std::string_view method, const json::object& params);
    void greet(Ticket ticket, Revision revision);
    void listen(Ticket& ticket, const json::object& params);
    void listTools(Ticket ticket, const json::object& params);
    void relay(Ticket ticket, json::object params);
    void startCall(Ticket ticket, json::object params);

    Result<> openLink();
    bool isForOneServer() const { return !m_link.identity().only.empty(); }
    bool hasServers() const { return isForOneServer() || m_link.hasServers(); }
    std::string instructions();
    void forward(Ticket ticket, protocol::AgentVerb verb, json::object with,
                 std::optional<json::object> repeatable = {});

    // From the broker.
    void onReply(BrokerLink::RequestId id, Result<json::value> reply);
    void onNotice(protocol::Notice notice, const json::object& details);
    void passOn(std::string_view method, const json::object& params);
    void putQuestion(Question question, BrokerLink::RequestId during);
    void sendOnceReady(json::value message);

    Outlets m_outlets;
    BrokerLink m_link;
    Docket m_docket{m_link, m_outlets.send};
    Subscriptions m_subscriptions{m_link, m_outlets.send};
    OpenQuestions m_questions{m_link, std::bind_front(&Server::sendOnceReady, this)};

    ClientInfo m_client;
    std::optional<Revision> m_handshake;
    LogLevel m_logLevel = LogLevel::Debug;           ///< A handshake client's.
    std::optional<BrokerLink::RequestId> m_greeting; ///< The request for the one server's introduction.

    /// What servers say between the client's `initialize` and its next message, for which it is not ready.
    std::optional<std::vector<json::value>> m_held;
};

} // namespace gatehouse::mcp

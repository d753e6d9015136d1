#pragma once

#include "broker/mcp/broker_link.h"
#include "broker/mcp/revisions.h"

#include <memory>

namespace gatehouse::mcp {

/// Answers one MCP client by way of the broker. It decides nothing about a call, and never waits for one.
class Server {
public:
    struct Outlets {
        std::function<void(json::value)> send;            ///< One message for the client.
        std::function<void(std::string_view)> tellPerson; ///< For the client's log.
    };

    Server(Identity identity, Outlets outlets);
    Server(const Server&) = delete;

    BrokerLink& link() { return m_link; }

    void receive(const Line& line);

    /// How many requests wait for the broker.
    std::size_t pending() const { return m_pending.size(); }

    /// Ends the session. Requests that are still under way fail with `why`.
    void end(std::string_view why);

private:
    /// Collects the answers to a batch, and sends them when its last request lets go of it.
    using Batch = std::shared_ptr<json::array>;

    /// What it takes to answer a request later.
    struct Ticket {
        std::optional<json::value> id; ///< None once it is cancelled.
        Batch batch;
        bool stateless = false;
        bool isCall = false;
        std::optional<RpcError> flaw; ///< The answer to a malformed call, held until the call is recorded.
        std::optional<json::value> progressToken;
        std::int64_t progress = 0;
    };

    Batch openBatch();
    void handle(Message message, const Batch& batch);
    void initialize(Ticket& ticket, const json::object& params);
    void listen(Ticket& ticket, const json::object& params);
    void listTools(Ticket ticket, const json::object& params);
    void callTool(Ticket ticket, json::object params);
    void cancel(const json::value& id);

    Result<> openLink();
    std::string instructions();
    void forward(Ticket ticket, protocol::AgentVerb verb, json::object with);
    void onReply(BrokerLink::RequestId id, Result<json::value> reply);
    void onNotice(protocol::Notice notice, const json::object& details);
    void failPending(std::string_view why);

    void settle(Ticket& ticket, Result<json::value> reply);
    void answer(Ticket& ticket, std::expected<json::object, RpcError> outcome);

    Outlets m_outlets;
    BrokerLink m_link;
    std::string m_clientName;
    std::optional<Revision> m_handshake;
    std::vector<json::value> m_subscriptions; ///< The listen requests that want changes to the tools.
    std::map<BrokerLink::RequestId, Ticket> m_pending;
};

} // namespace gatehouse::mcp

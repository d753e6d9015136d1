#pragma once

#include "broker/mcp/revisions.h"
#include "broker/protocol/client.h"
#include "broker/protocol/outbox.h"

#include <poll.h>

#include <functional>

namespace gatehouse::mcp {

/// Whom the session is for.
struct Identity {
    protocol::Home home;
    std::string agent;
    std::string workspace; ///< A real path.

    /// It joins the session of the sandbox that it runs in. The two names are then only wishes, or empty.
    bool isInside = false;

    std::string only;  ///< The one server that the client has, if so.
    std::string token; ///< Its value, if one is shown. Then `agent` may be empty.
};

/// One session with the broker, with any number of requests under way. Once lost it can be opened again.
class BrokerLink {
public:
    using RequestId = std::int64_t;

    struct Handlers {
        std::function<void(RequestId, Result<json::value>)> onReply;
        std::function<void(protocol::Notice, const json::object&)> onNotice;
        std::function<void()> onLoss; ///< No request that was under way will get a reply.
    };

    BrokerLink(Identity identity, Handlers handlers);

    /// Begins a session unless there is one, starting the broker if need be.
    Result<> open(const ClientInfo& info);

    bool isOpen() const { return m_client.has_value(); }

    /// Ends the session, and with it every call.
    void close();

    /// What the broker wanted the agent to know when the session began.
    const std::vector<std::string>& notes() const { return m_notes; }

    /// Whether the session had servers behind its gateway when it began.
    bool hasServers() const { return m_hasServers; }

    const Identity& identity() const { return m_identity; }

    /// The session's own, once it has begun.
    const std::string& workspace() const { return m_workspace; }

    /// Queues a request on an open link. exchange() sends it.
    RequestId ask(protocol::AgentVerb verb, json::object with = {});

    std::size_t unsentBytes() const { return m_outbox.size(); }

    /// What to poll for.
    pollfd interest() const;

    /// Sends what it can, and passes on what has come, given the events that poll reported.
    void exchange(short events);

private:
    Result<> transfer(short events);

    Identity m_identity;
    Handlers m_handlers;
    std::optional<protocol::Client> m_client;
    protocol::Outbox m_outbox;
    std::vector<std::string> m_notes;
    std::string m_workspace;
    bool m_hasServers = false;
    RequestId m_lastId = 1; // the Client numbers its Hello itself
};

} // namespace gatehouse::mcp

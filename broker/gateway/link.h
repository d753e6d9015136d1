#pragma once

#include "broker/mediation/call.h"

namespace gatehouse::net {
class Gate;
}

namespace gatehouse::gateway {

/// No message from a server may be larger.
constexpr std::size_t kLargestMessage = 16 * 1024 * 1024;

/// Carries JSON-RPC messages to one server and back, for as long as that server lives. It does not read them.
class Link {
public:
    virtual ~Link() = default;

    /// Runs within `life`, a call in the server's own session. Returns once the server has ended or `life` is
    /// stopped, with a sentence on why.
    virtual Task<Result<mediation::Output>> run(mediation::Call& life) = 0;

    /// Queues a message, also before run(). A request that cannot be delivered gets an error by onMessage.
    virtual void send(json::object message) = 0;

    /// The handshake has settled on this revision of MCP.
    virtual void settleOn(std::string_view /*revision*/) {}

    std::function<void(json::object message)> onMessage;
};

/// Streamable HTTP, through the gate of the server's own session.
std::unique_ptr<Link> linkByHttp(net::Gate& gate, const policy::ServerSettings& server);

} // namespace gatehouse::gateway

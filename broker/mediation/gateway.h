#pragma once

#include "broker/mediation/audience.h"
#include "broker/mediation/tool.h"

namespace gatehouse::mediation {

/// The third-party MCP servers of one session. broker/gateway implements it.
/// Where `only` names a server, there is no other, and its tools and prompts have their own names.
class Gateway {
public:
    virtual ~Gateway() = default;

    /// The tools that the agent may have, as MCP lists them. It starts the servers, but does not wait long
    /// for one: those that come late are announced.
    virtual Task<json::array> listTools(std::string only) = 0;

    /// What carries out a call that no built-in tool has taken, if anything. For a server that is down, that
    /// is a tool which says so. Gives up if the call is stopped.
    virtual Task<std::shared_ptr<Tool>> find(Call& call) = 0;

    /// What one server said in its handshake, for a client that has only it: {capabilities, instructions?}.
    virtual Task<Result<json::object>> introduce(std::string only) = 0;

    /// Passes on a client's notification.
    virtual void tell(std::string_view method, const json::object& params) = 0;

    /// Ends the servers that are gone or set up otherwise.
    virtual void noticeNewPolicy() = 0;

    /// Returns once every server has ended. Call once no call is left.
    virtual Task<> close() = 0;
};

} // namespace gatehouse::mediation

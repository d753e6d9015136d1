#pragma once

#include "broker/gateway/chatter.h"

namespace gatehouse::gateway {

/// The agent's MCP clients, as one server reaches them.
class Clients {
public:
    /// A server's request, or one of those in an `input_required` result.
    struct Inquiry {
        std::string method;
        json::object params;
        std::string call; ///< The id of the call that it most likely belongs to, or empty.
    };

    Clients(Context& context, std::string server, std::shared_ptr<Chatter> chatter)
        : m_context(context), m_server(std::move(server)), m_chatter(std::move(chatter)) {}

    /// Roots and elicitation, as far as a client has declared them.
    json::object capabilities() const;

    void notify(std::string_view method, const json::object& params) const;

    /// Gives {result} or {error}, once the log has both the request and that. It takes the request back
    /// when `givesUp` says so, which it is asked whenever `changed` is told.
    Task<json::object> ask(Inquiry inquiry, Condition& changed, const std::function<bool()>& givesUp) const;

private:
    std::vector<mediation::Audience*> audiences() const;
    void put(mediation::Question& question, Inquiry& inquiry) const;

    Context& m_context;
    std::string m_server;
    std::shared_ptr<Chatter> m_chatter;
};

constexpr std::string_view kElicit = "elicitation/create";

} // namespace gatehouse::gateway

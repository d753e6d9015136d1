#pragma once

#include "broker/mediation/audience.h"
#include "broker/server/connection.h"

namespace gatehouse::server {

/// The MCP client behind one connection.
class SocketAudience : public mediation::Audience, public std::enable_shared_from_this<SocketAudience> {
public:
    /// Gives the client's request behind a call, if the call is this client's.
    using RequestOf = std::function<std::optional<std::int64_t>(const mediation::Call&)>;

    SocketAudience(std::shared_ptr<Connection> connection, const json::object& hello, RequestOf requestOf);

    const std::string& only() const override { return m_only; }
    const json::object& capabilities() const override { return m_capabilities; }
    void notify(std::string_view method, json::object params) override;
    void ask(mediation::Question& question, std::string_view method, json::object params,
             const mediation::Call* during) override;

    /// Takes the arguments of AgentVerb::Respond. A response to a question that was retracted is dropped.
    void respond(json::object with);

    /// Ends the open questions with an error.
    void leave();

private:
    void retract(std::int64_t number);

    std::shared_ptr<Connection> m_connection;
    std::string m_only;
    json::object m_capabilities;
    RequestOf m_requestOf;
    std::map<std::int64_t, mediation::Question*> m_open;
    std::int64_t m_lastQuestion = 0;
};

} // namespace gatehouse::server

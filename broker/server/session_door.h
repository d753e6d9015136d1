#pragma once

#include "broker/mediation/mediator.h"
#include "broker/server/connection.h"

#include <deque>

namespace gatehouse::server {

class SocketAudience;

/// Takes one connection's requests to a session. Which session that is, a derived door decides.
class SessionDoor {
public:
    SessionDoor(std::shared_ptr<Connection> connection, mediation::Mediator& mediator)
        : m_connection(std::move(connection)), m_mediator(mediator) {}
    virtual ~SessionDoor() = default;

    /// Returns once the connection has closed.
    Task<> serve();

protected:
    struct Welcome {
        std::shared_ptr<mediation::Session> session;
        std::vector<std::string> notes;
    };

    virtual Task<Result<Welcome>> greet(const json::object& hello) = 0;
    virtual Task<> serveHook(Request& request, std::size_t size) = 0; ///< In place of a hello.
    virtual Result<> admit(mediation::Entrance) const { return {}; }

    /// Stops the calls that came through this door, those in the background too.
    void stopCalls(const mediation::Stop& why) const;

    std::shared_ptr<Connection> m_connection;
    mediation::Mediator& m_mediator;
    std::shared_ptr<mediation::Session> m_session; ///< After the hello.
    std::weak_ptr<Connection> m_onlooker; ///< Another client that is told when a call waits for an answer.

private:
    Task<> handle(Request& request, std::size_t size);
    Task<Result<json::value>> enter(const json::object& hello);
    Result<> takeOn(Request& request, protocol::AgentVerb verb, std::size_t size);
    Result<> start(Request& request, mediation::Entrance entrance, std::size_t size);
    Task<> holdBackFlood();
    Result<> answerLater(std::int64_t request, Task<Result<json::object>> answer);
    std::optional<std::int64_t> requestOf(const mediation::Call& call) const;
    std::string only() const;
    void cancel(std::int64_t request) const;
    void signal(std::int64_t number) const;
    void resize(WindowSize size) const;
    void takeInput(protocol::Frame frame) const;

    std::multimap<std::int64_t, std::weak_ptr<mediation::Call>> m_calls; ///< By the client's request.
    std::deque<std::weak_ptr<mediation::Call>> m_latest;                 ///< The last few, oldest first.
    std::weak_ptr<mediation::Call> m_run;
    std::shared_ptr<SocketAudience> m_audience; ///< If the client speaks MCP.
    std::shared_ptr<std::size_t> m_answersDue =
        std::make_shared<std::size_t>(); ///< They may outlast the door.
};

} // namespace gatehouse::server

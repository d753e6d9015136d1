#pragma once

#include "broker/mediation/mediator.h"
#include "broker/server/connection.h"

namespace gatehouse::server {

/// The `gatehouse mcp` programs that run in one session's sandboxes. Each is part of that session,
/// whatever it says of itself.
class InnerClients : public std::enable_shared_from_this<InnerClients> {
public:
    static constexpr std::size_t kMaxAtOnce = 16;

    InnerClients(const std::shared_ptr<mediation::Session>& session, mediation::Mediator& mediator,
                 const std::shared_ptr<Connection>& outer)
        : m_session(session), m_mediator(mediator), m_outer(outer) {}

    void accept(Fd socket);
    void notifyAll(protocol::Notice notice) const;

    /// Call before the session ends. No call comes from them afterwards.
    void close();

private:
    Task<> serve(std::shared_ptr<InnerClients> self, std::shared_ptr<Connection> connection,
                 std::shared_ptr<mediation::Session> session);

    std::weak_ptr<mediation::Session> m_session;
    mediation::Mediator& m_mediator;
    std::weak_ptr<Connection> m_outer; ///< The session's own.
    std::set<std::shared_ptr<Connection>> m_connections;
    std::size_t m_joined = 0; ///< Those of them whose hello was accepted.
};

/// For a spoke, which has no other door. It closes when the session ends.
void openInnerDoor(const std::shared_ptr<mediation::Session>& spoke, mediation::Mediator& mediator);

} // namespace gatehouse::server

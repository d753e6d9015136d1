#pragma once

#include "broker/hooks/hooked_sessions.h"
#include "broker/server/connection.h"
#include "broker/server/desktop.h"

namespace gatehouse::server {

/// Serves one connection to the agent socket, which is one session, until it closes.
Task<> serveAgent(std::shared_ptr<Connection> connection, mediation::Mediator& mediator, Desktop& desktop,
                  hooks::HookedSessions& hooked);

} // namespace gatehouse::server

#pragma once

#include "broker/guard/token/token_book.h"
#include "broker/hooks/hooked_sessions.h"
#include "broker/server/connection.h"
#include "broker/server/desktop.h"

namespace gatehouse::server {

/// Serves one connection to the agent socket, which is one session, until it closes.
Task<> serveAgent(std::shared_ptr<Connection> connection, mediation::Mediator& mediator, Desktop& desktop,
                  hooks::HookedSessions& hooked, const guard::TokenBook& tokens);

} // namespace gatehouse::server

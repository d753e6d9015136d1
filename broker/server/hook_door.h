#pragma once

#include "broker/guard/token/token_book.h"
#include "broker/hooks/hooked_sessions.h"
#include "broker/server/connection.h"
#include "broker/server/desktop.h"

// A hook's connection carries one request: {client, event}, and from outside a sandbox also {agent,
// workspace, environment, process, token?}. Its result is {verdict, reason}.
namespace gatehouse::server {

Task<> serveHookOutside(std::shared_ptr<Connection> connection, Request& request, std::size_t size,
                        mediation::Mediator& mediator, hooks::HookedSessions& sessions, Desktop& desktop,
                        const guard::TokenBook& tokens);

/// The onlooker, if there is one, also hears when the call waits.
Task<> serveHookInside(std::shared_ptr<Connection> connection, Request& request, std::size_t size,
                       mediation::Mediator& mediator, std::shared_ptr<mediation::Session> host,
                       std::weak_ptr<Connection> onlooker);

} // namespace gatehouse::server

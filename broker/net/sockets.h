#pragma once

#include "broker/mediation/session.h"
#include "broker/net/errand.h"

namespace gatehouse::net {

/// Breaks a TCP connection off, so that neither end can take it for a whole stream. The descriptor stays
/// open, and whatever waits on it wakes with an error.
void resetConnection(const Fd& socket);

/// The program at the far end has chosen when to send. A relay should add no wait of its own.
void sendWithoutDelay(const Fd& socket);

/// How many connections one session may have open. Each takes two descriptors, and half of all that the
/// broker may have are left for others.
std::size_t connectionsPerSession();

/// Connects to a port on the session's own loopback.
Task<Result<Fd>> connectInside(mediation::Session& session, Port port, Errand& errand);

} // namespace gatehouse::net

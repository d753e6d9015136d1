#pragma once

#include "broker/mediation/call.h"
#include "broker/net/errand.h"

namespace gatehouse::net {

/// Serves one client in the sandbox of `call` from the user's SSH agent, until it closes or is called off.
/// `client` never blocks.
Task<> relaySshAgent(mediation::Call& call, Fd client, Errand& errand);

} // namespace gatehouse::net

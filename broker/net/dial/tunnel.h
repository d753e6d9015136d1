#pragma once

#include "broker/net/dial/patience.h"
#include "broker/net/dial/proxy.h"

namespace gatehouse::net {

/// Asks `proxy`, to which `socket` is connected, to carry it on to `target`. It reads no byte past the
/// proxy's reply, since a server may speak first. An error quotes nothing that the proxy said.
Task<Result<>> openTunnel(int socket, Proxy proxy, Endpoint target, const Patience& patience);

} // namespace gatehouse::net

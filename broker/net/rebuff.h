#pragma once

#include "broker/net/errand.h"
#include "sandbox/os/fd.h"

namespace gatehouse::net {

/// Ends a refused connection whose connect() has already succeeded. Clients try again after a bare reset,
/// some for minutes, so TLS and HTTP first get an error that they take as final.
Task<> rebuff(const Fd& socket, Errand& errand);

/// Likewise, for a client that is known to speak TLS.
void rebuffTls(const Fd& socket);

} // namespace gatehouse::net

#pragma once

#include "sandbox/os/address.h"
#include "sandbox/os/fd.h"

namespace gatehouse::sandbox::gvisor {

/// Gives the loopback the session's address, and has gVisor's firewall lead TCP for any address but the
/// session's own to the listener that it returns.
Result<Fd> divertConnections(int family);

/// Where a connection to that listener was meant to go. Nothing for one that was meant for the listener.
std::optional<SocketName> destinationOf(const Fd& connection, int family);

} // namespace gatehouse::sandbox::gvisor

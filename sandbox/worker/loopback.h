#pragma once

#include "sandbox/os/address.h"
#include "sandbox/os/fd.h"

namespace gatehouse::sandbox {

constexpr Port kNamePort = 53;

/// Sets up a new network namespace: a loopback that also has the synthetic addresses, and no route.
/// Gives the socket at which the session's name queries arrive.
Result<Fd> raiseLoopback();

} // namespace gatehouse::sandbox

#pragma once

#include "broker/protocol/home.h"
#include "sandbox/backends/backend.h"

namespace gatehouse::app {

/// Builds a whole sandbox with the real worker, and runs a command that writes in its stage. Settings can
/// say that it should work, but only this shows that it does.
Result<> trySandbox(const protocol::Home& home);

/// Likewise, with the command in a guest that is booted for it.
Result<> tryGuest(const protocol::Home& home, Isolation level, const sandbox::Provisions& provisions);

} // namespace gatehouse::app

#pragma once

#include "broker/protocol/home.h"

namespace gatehouse::app {

/// Builds a whole sandbox with the real worker, and runs a command that writes in its stage. Settings can
/// say that it should work, but only this shows that it does.
Result<> trySandbox(const protocol::Home& home);

} // namespace gatehouse::app

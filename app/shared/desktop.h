#pragma once

#include "sandbox/os/error.h"

namespace gatehouse::app {

/// The console's path, or why it cannot be opened here.
Result<std::string> findConsole();

} // namespace gatehouse::app

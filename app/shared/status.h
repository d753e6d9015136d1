#pragma once

#include "sandbox/os/json.h"

namespace gatehouse::app {

/// Prints the result of ControlVerb::Status, or one of the same shape for a broker that is not running.
void printStatus(const json::object& status, bool asJson);

} // namespace gatehouse::app

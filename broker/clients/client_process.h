#pragma once

#include "sandbox/os/fd.h"
#include "sandbox/os/json.h"

namespace gatehouse::clients {

/// The process that started this hook, past any shell that only runs the hook's line: {pid, started}.
json::object describeClientProcess();

/// A descriptor that is readable once that process has ended. None if it has already, or if its id means
/// another process here.
Fd openClientProcess(const json::object& described);

} // namespace gatehouse::clients

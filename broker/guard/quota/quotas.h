#pragma once

#include "broker/guard/context.h"

namespace gatehouse::guard {

/// Holds each agent, across its sessions, to its calls, memory, CPU, processes, I/O and disk.
GuardMaker quotaGuards(Context context);

} // namespace gatehouse::guard

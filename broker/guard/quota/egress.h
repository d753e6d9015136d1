#pragma once

#include "broker/guard/context.h"

namespace gatehouse::guard {

/// Holds each agent, across its sessions, to the bytes that it may send.
GuardMaker egressGuards(Context context);

} // namespace gatehouse::guard

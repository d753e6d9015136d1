#pragma once

#include "broker/guard/context.h"

namespace gatehouse::guard {

/// Remembers the private values that a session has read, and objects when one is about to leave.
GuardMaker flowGuards(Context context);

} // namespace gatehouse::guard

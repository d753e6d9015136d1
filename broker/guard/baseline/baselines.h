#pragma once

#include "broker/guard/context.h"

namespace gatehouse::guard {

/// Raises alerts on denials, loops and odd rates, and cuts an exposed session that strays from its history.
GuardMaker baselineGuards(Context context);

} // namespace gatehouse::guard

#pragma once

#include "broker/guard/context.h"

namespace gatehouse::guard {

/// Scans results, tools' descriptions and requests, and consults the guard model.
GuardMaker screenGuards(Context context);

} // namespace gatehouse::guard

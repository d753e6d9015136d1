#pragma once

#include "app/shared/command_line.h"

namespace gatehouse::app {

/// `changes diff`
Result<> printDiff(const Invocation& given);

} // namespace gatehouse::app

#pragma once

#include "app/admin/demo/playground.h"

namespace gatehouse::app::demo {

/// Reads the agent's calls back from the log, and verifies it.
Result<> showRecord(const Playground& playground);

} // namespace gatehouse::app::demo

#pragma once

#include "broker/mediation/tool.h"
#include "broker/tools/history.h"

namespace gatehouse::tools {

/// run_outside, for the work that no sandbox can do. It exists only where the policy says outside = true.
void addRunOutside(mediation::Tools& tools, std::shared_ptr<History> history);

} // namespace gatehouse::tools

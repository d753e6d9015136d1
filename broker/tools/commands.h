#pragma once

#include "broker/mediation/tool.h"
#include "broker/tools/history.h"

namespace gatehouse::tools {

/// run_command and run_outside, with read_output and stop_process.
void addCommandTools(mediation::Tools& tools, const std::shared_ptr<History>& history);

} // namespace gatehouse::tools

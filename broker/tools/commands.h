#pragma once

#include "broker/mediation/tool.h"

namespace gatehouse::tools {

/// run_command and run_outside, with read_output and stop_process.
void addCommandTools(mediation::Tools& tools);

} // namespace gatehouse::tools

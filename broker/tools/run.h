#pragma once

#include "broker/mediation/tool.h"

namespace gatehouse::tools {

/// The command of `gatehouse run`, whose streams are the caller's.
void addRun(mediation::Tools& tools);

} // namespace gatehouse::tools

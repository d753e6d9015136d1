#pragma once

#include "broker/mediation/tool.h"

namespace gatehouse::tools {

/// The tool by which an agent asks for a path that its commands need.
void addRequestAccess(mediation::Tools& tools);

} // namespace gatehouse::tools

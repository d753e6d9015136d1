#pragma once

#include "broker/tools/built_in.h"

namespace gatehouse::tools {

/// The tool by which an agent asks for what its commands need.
void addRequestAccess(mediation::Tools& tools, net::Gate& gate);

} // namespace gatehouse::tools

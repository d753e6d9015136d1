#pragma once

#include "broker/tools/built_in.h"

namespace gatehouse::tools {

/// The tool that makes one HTTP request through the session's gate.
void addFetchUrl(mediation::Tools& tools, net::Gate& gate);

} // namespace gatehouse::tools

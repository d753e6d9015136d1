#pragma once

#include "broker/mediation/tool.h"

namespace gatehouse::net {
class Gate;
}

namespace gatehouse::tools {

/// The command of `gatehouse run`, whose streams are the caller's.
void addRun(mediation::Tools& tools, net::Gate& gate);

} // namespace gatehouse::tools

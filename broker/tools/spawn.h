#pragma once

#include "broker/mediation/mediator.h"
#include "broker/tools/history.h"

namespace gatehouse::tools {

/// spawn_agent. read_output and stop_process reach a spoke that takes long through `history`.
void addSpawnAgent(mediation::Tools& tools, mediation::Session& session, mediation::Mediator& mediator,
                   std::shared_ptr<History> history);

} // namespace gatehouse::tools

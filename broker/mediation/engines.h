#pragma once

#include "broker/mediation/surroundings.h"
#include "broker/protocol/home.h"
#include "sandbox/launcher.h"

namespace gatehouse::mediation {

/// The engine that runs a session's second kernel. One is started if the session has none, if it has ended,
/// or if the settings now ask for another. Requires the session's namespaces. Blocks.
Result<std::shared_ptr<sandbox::Engine>> engineFor(const policy::AgentSettings& settings,
                                                   const protocol::Home& home, const Surroundings& around,
                                                   sandbox::SessionNamespaces& session);

} // namespace gatehouse::mediation

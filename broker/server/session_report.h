#pragma once

#include "broker/server/usage.h"

namespace gatehouse::server {

/// The live sessions as ControlVerb::Status gives them, oldest first:
///
///     {id, agent, workspace, mode, isolation, network, started, parent?, depth?, cut_by?,
///      server?, calls,
///      call?: {id, tool, target, elapsed_ms, waiting}, cpu_percent?, memory?}
///
/// `calls` counts those under way, and `call` is the one that says most about the session. The last two come
/// with `usage`, which the verb's {usage: true} asks for.
json::array reportSessions(const mediation::Mediator& mediator,
                           const std::vector<protocol::ConsentRequest>& waiting,
                           const std::optional<std::map<std::string, Usage>>& usage);

} // namespace gatehouse::server

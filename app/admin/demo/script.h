#pragma once

#include "app/admin/demo/agent.h"

namespace gatehouse::app::demo {

/// Plays the agent's part, and fails at the first step that does not turn out as the narration says.
Result<> playScript(Agent& agent, Audience& audience, const Playground& playground);

} // namespace gatehouse::app::demo

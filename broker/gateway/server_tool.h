#pragma once

#include "broker/gateway/roster.h"

namespace gatehouse::gateway {

/// For a tools/call. Null if the name is no server's.
Task<std::shared_ptr<mediation::Tool>> findServerTool(Context& context, Roster& roster, Call& call);

} // namespace gatehouse::gateway

#pragma once

#include "broker/gateway/roster.h"

namespace gatehouse::gateway {

/// For a client's request that is no tool call. Null for a method that is not relayed.
std::shared_ptr<mediation::Tool> findRelay(Roster& roster, std::string_view method);

} // namespace gatehouse::gateway

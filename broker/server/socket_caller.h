#pragma once

#include "broker/mediation/call.h"
#include "broker/server/connection.h"

namespace gatehouse::server {

/// The client's request behind one call.
std::unique_ptr<mediation::Caller> callerAt(std::shared_ptr<Connection> connection, std::int64_t request,
                                            const mediation::Call::Request& asked);

} // namespace gatehouse::server

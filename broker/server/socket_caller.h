#pragma once

#include "broker/mediation/call.h"
#include "broker/server/connection.h"

namespace gatehouse::server {

/// The client's request behind one call. An onlooker, if there is one, also hears when the call waits.
std::unique_ptr<mediation::Caller> callerAt(std::shared_ptr<Connection> connection, std::int64_t request,
                                            const mediation::Call::Request& asked,
                                            std::weak_ptr<Connection> onlooker,
                                            std::weak_ptr<mediation::Audience> audience = {});

} // namespace gatehouse::server

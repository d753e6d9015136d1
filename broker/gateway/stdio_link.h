#pragma once

#include "broker/gateway/chatter.h"
#include "broker/gateway/link.h"

namespace gatehouse::gateway {

/// One message a line, to and from a command in the sandbox of the server's own session.
std::unique_ptr<Link> linkByStdio(Context& context, const policy::ServerSettings& server,
                                  std::shared_ptr<Chatter> chatter);

} // namespace gatehouse::gateway

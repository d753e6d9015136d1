#pragma once

#include "broker/mcp/broker_link.h"

namespace gatehouse::mcp {

/// Serves MCP on stdin and stdout until the client leaves. SIGPIPE must be ignored.
Result<> serveStdio(Identity identity, std::function<void(std::string_view)> tellPerson);

} // namespace gatehouse::mcp

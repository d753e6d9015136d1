#pragma once

#include "broker/protocol/home.h"
#include "sandbox/os/fd.h"

namespace gatehouse::app {

struct ServerTrial {
    protocol::Home home;
    std::string agent;
    std::string server;
    std::string workspace;
};

/// Starts the server through `gatehouse mcp --only`, and lists its tools. What it asks for is shown on
/// stderr, and the time until that is answered does not count. Once `signals` is readable, the error has code
/// EINTR.
Result<> tryServer(const ServerTrial& trial, const Fd& signals);

} // namespace gatehouse::app

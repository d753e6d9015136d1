#pragma once

#include "broker/mediation/mediator.h"
#include "broker/net/gate.h"

namespace gatehouse::server {

struct Options {
    protocol::Home home;
    std::function<mediation::Tools(net::Gate&, mediation::Mediator&)> makeTools;
    std::function<void()> onListening;
};

/// Serves until it is told to stop, by a client or a signal. Call it before any thread starts.
/// Where another broker has this home, the error has code EWOULDBLOCK.
Result<> runBroker(const Options& options);

} // namespace gatehouse::server

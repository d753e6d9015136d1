#pragma once

#include "broker/mediation/guard.h"
#include "broker/mediation/mediator.h"

namespace gatehouse::net {
struct Facilities;
}

namespace gatehouse::guard {

using mediation::Call;
using mediation::Guard;
using mediation::Need;
using mediation::Objection;
using mediation::Objections;
using mediation::Session;

/// What the broker lends its guards. It outlives them.
struct Context {
    mediation::Services& services;
    mediation::Mediator& mediator;
    net::Facilities& network;
};

/// Gives a new session its guard of one kind, or none. It holds what those share across sessions.
using GuardMaker = std::function<std::unique_ptr<Guard>(Session&)>;

} // namespace gatehouse::guard

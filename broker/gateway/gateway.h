#pragma once

#include "broker/gateway/pins.h"
#include "broker/mediation/mediator.h"
#include "broker/net/gate.h"

namespace gatehouse::gateway {

/// `session` is an agent's, and is still being made.
std::unique_ptr<mediation::Gateway> makeGateway(mediation::Session& session, mediation::Mediator& mediator,
                                                net::Facilities& facilities, Pins& pins);

} // namespace gatehouse::gateway

#pragma once

#include "broker/net/dial/dialer.h"
#include "broker/net/dial/patience.h"

namespace gatehouse::net {

/// Connects to whichever hop answers first. Each has a head start on the next, which ends when it fails.
/// `who` names them in an error.
Task<Result<Dialed>> connectToAny(std::vector<Hop> hops, Port port, std::string who,
                                  const Patience& patience);

} // namespace gatehouse::net

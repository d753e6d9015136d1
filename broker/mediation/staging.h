#pragma once

#include "broker/mediation/session.h"

// Follows what calls write.
namespace gatehouse::mediation {

/// Once a call's processes have ended: notes what it changed for the log and the agent, lets go of its
/// claims, and with writes = "auto" applies the changes.
Task<> accountForWrites(Call& call, stage::Claims claims);

/// While calls run: takes in both sides' changes so far, and with writes = "auto" applies the agent's.
Task<> followWrites(Session& session);

} // namespace gatehouse::mediation

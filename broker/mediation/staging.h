#pragma once

#include "broker/mediation/session.h"

// Follows what calls write.
namespace gatehouse::mediation {

/// Once a call's processes have ended: notes what it changed for the log and the agent, lets go of its
/// claims, and with writes = "auto" applies the changes.
Task<> accountForWrites(Call& call, stage::Claims claims);

/// Whether a running command has any folder of the person's to write to.
bool canWrite(const Call& running);

/// Claims for `call` the stages of another call's running command, which is about to work for it. That also
/// shows the command the person's latest edits. Nothing if its view is out of date, and may show too much.
Task<std::optional<stage::Claims>> claimBeside(Call& call, std::shared_ptr<Call> running);

/// While calls run: takes in both sides' changes so far, and with writes = "auto" applies the agent's.
Task<> followWrites(Session& session);

} // namespace gatehouse::mediation

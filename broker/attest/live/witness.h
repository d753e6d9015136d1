#pragma once

#include "broker/attest/statement.h"
#include "broker/mediation/session.h"

namespace gatehouse::attest {

/// Keeps a session's record true. A call that ran under another policy or other programs than
/// `session.started` names gets the differences in its `call.finished`. It never objects.
std::unique_ptr<mediation::Guard> makeWitness(mediation::Session& session);

/// What enforces a session now. A call that still runs in an older sandbox adds an entry of its own.
Task<std::vector<LiveSession>> enforcersOf(mediation::Session& session);

} // namespace gatehouse::attest

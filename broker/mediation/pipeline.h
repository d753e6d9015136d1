#pragma once

#include "broker/mediation/call.h"

namespace gatehouse::mediation {

/// The one road that every call takes, whatever its door or tool:
/// identify → quota → policy → guards → record → consent, recorded → run → scan → record → reply.
Task<> mediate(Call& call);

} // namespace gatehouse::mediation

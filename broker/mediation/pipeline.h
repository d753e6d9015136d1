#pragma once

#include "broker/mediation/call.h"

namespace gatehouse::mediation {

/// The one road that every call takes, whatever its door or tool:
/// identify → limits → policy → record → consent, recorded → run → record → reply.
Task<> mediate(Call& call);

} // namespace gatehouse::mediation

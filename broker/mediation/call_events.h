#pragma once

#include "broker/mediation/call.h"
#include "broker/mediation/tool.h"

// The two records that every call has. `tool` is null for a call that names none.
namespace gatehouse::mediation {

audit::Draft startedEvent(const Call& call, const Tool* tool, const Ruling& ruling);

/// The events that the call has gathered, which it takes from `call`, and last its call.finished.
std::vector<audit::Draft> finishedEvents(Call& call, const Tool* tool, const Reply& reply);

} // namespace gatehouse::mediation

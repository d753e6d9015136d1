#pragma once

#include "sandbox/spec.h"
#include "sandbox/worker/connections.h"

namespace gatehouse::sandbox {

/// Answers one seccomp notification, and notes it in `report`. An exec or a rename is the kernel's to decide,
/// a connection the broker's, and all else is refused.
void answerNotification(const Fd& listener, Connections& connections, Report& report);

} // namespace gatehouse::sandbox

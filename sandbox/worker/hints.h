#pragma once

#include "sandbox/spec.h"
#include "sandbox/worker/connections.h"
#include "sandbox/worker/lookout.h"

namespace gatehouse::sandbox {

/// Answers one seccomp notification, and notes it in `report`. What it does to a file is the kernel's to
/// decide, a connection the broker's, and all else is refused.
void answerNotification(const Fd& listener, Connections& connections, Lookout& lookout, Report& report);

/// An engine's filter passes only its renames, which are those of its guest.
void answerEngine(const Fd& listener);

} // namespace gatehouse::sandbox

#pragma once

#include "sandbox/os/fd.h"
#include "sandbox/spec.h"

namespace gatehouse::sandbox {

/// Answers one seccomp notification, and notes it in `report`. Another thread can change what the
/// arguments point to, so they never permit anything: an exec or a rename is the kernel's
/// to decide, and all else is refused.
void answerNotification(const Fd& listener, Report& report);

/// Asks the kernel to switch straight between a notifying process and its supervisor (Linux 6.6).
void preferDirectWakeUps(const Fd& listener);

} // namespace gatehouse::sandbox

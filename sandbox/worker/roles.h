#pragma once

#include "sandbox/os/channel.h"
#include "sandbox/spec.h"

// gatehouse-worker is single-threaded, so it may fork. Each role serves its channel until that closes.
namespace gatehouse::sandbox {

/// Plays a role, and sends the broker the error that ends it.
int runWorker(Role role, const Channel& broker);

Result<> keepOverlay(const Channel& broker);
Result<> keepEngine(const Channel& broker);
Result<> launchCalls(const Channel& broker);
Result<> runOutside(const Channel& broker);

} // namespace gatehouse::sandbox

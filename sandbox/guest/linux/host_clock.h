#pragma once

#include "sandbox/os/fd.h"

namespace gatehouse::sandbox::microvm {

/// Sets the guest's clock if it differs from the host's, which it reads by touching `liveShare`, a folder.
/// The emulated one gives whole seconds, and stands still while the host sleeps.
void followHostClock(const Fd& liveShare);

} // namespace gatehouse::sandbox::microvm

#pragma once

#include "sandbox/os/error.h"
#include "sandbox/os/fd.h"

namespace gatehouse::sandbox {

/// Makes a guest's /dev in an empty folder, with a place for /dev/pts.
Result<> fillDeviceFolder(const Fd& folder);

} // namespace gatehouse::sandbox

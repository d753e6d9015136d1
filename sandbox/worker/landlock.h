#pragma once

#include "sandbox/os/error.h"

#include <vector>

namespace gatehouse::sandbox {

/// A second wall behind the mounts: all may be read, and only `writable` changed or connected to.
/// Does nothing on a kernel without Landlock.
Result<> applyLandlock(const std::vector<std::string>& writable);

} // namespace gatehouse::sandbox

#pragma once

namespace gatehouse::sandbox {

/// Version 1 forbids every rename between folders, which no build survives.
constexpr int kFirstUsefulLandlock = 2;

/// 0 where the kernel has none.
int landlockVersion();

} // namespace gatehouse::sandbox

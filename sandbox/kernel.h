#pragma once

#include <utility>

namespace gatehouse::sandbox {

/// Version 1 forbids every rename between folders, which no build survives.
constexpr int kFirstUsefulLandlock = 2;

/// 0 where the kernel has none.
int landlockVersion();

/// Major and minor.
std::pair<int, int> kernelVersion();

/// Whether a watch on an overlay's upper layer hears of writes to its files.
inline bool upperLayerReportsWrites() {
    return kernelVersion() >= std::pair(6, 5);
}

} // namespace gatehouse::sandbox

#pragma once

#include "sandbox/backends/microvm/qemu.h"
#include "sandbox/engine_spec.h"

namespace gatehouse::sandbox::microvm {

/// Starts the servers of kRootShare and kLiveShare on these listeners. For that this process enters a user
/// namespace, in which it ends up with no capabilities.
Result<std::vector<Process>> startFileServers(const Programs& programs, const EngineSpec& spec,
                                              const Fd& root, const Fd& live, const Fd& console);

} // namespace gatehouse::sandbox::microvm

#pragma once

#include "sandbox/backends/microvm/qemu.h"
#include "sandbox/engine_spec.h"

namespace gatehouse::sandbox::microvm {

/// Starts the servers of kRootShare and kLiveShare on these listeners. For that this process enters a user
/// namespace, in which it ends up with no capabilities.
Result<std::vector<Process>> startFileServers(const Programs& programs, const EngineSpec& spec,
                                              const Fd& root, const Fd& live, const Fd& console);

/// Debian 12's virtiofsd exits unless it can drop the user's groups, which no user namespace allows. From now
/// on that seems to succeed, for this thread and its children. They keep the groups, as a command does.
Result<> pretendToDropGroups();

} // namespace gatehouse::sandbox::microvm

#pragma once

#include "sandbox/host/host.h"

namespace gatehouse::sandbox {

/// The id that root's sandboxes run under. Distributions give it to no account.
constexpr uid_t kStandInId = 65533;

/// Whether this process has the machine's user id 0, under whatever number its namespace shows.
/// That id reads root's files and escapes the process limit even with no capabilities.
bool isMachineRoot();

/// The current user as a sandbox sees them.
Account sandboxAccount(const std::string& home);

} // namespace gatehouse::sandbox

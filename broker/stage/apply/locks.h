#pragma once

#include "broker/stage/apply/disk.h"

// Lock files as git makes them. Each holds its transaction's tag, so another program's is never removed.
namespace gatehouse::stage::apply {

/// Waits a moment for one that is taken, and then gives a Refused error with code EBUSY.
Result<> takeLocks(Disk& disk, const std::vector<std::string>& locks, const std::string& tag);

Result<> releaseLocks(Disk& disk, const std::vector<std::string>& locks, const std::string& tag);

} // namespace gatehouse::stage::apply

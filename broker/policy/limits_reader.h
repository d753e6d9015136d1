#pragma once

#include "broker/policy/document.h"
#include "broker/policy/value.h"

namespace gatehouse::policy {

constexpr std::int64_t kMostProcesses = 4'194'304; // the kernel's own limit

/// Changes in `table` only the limits that are written.
Result<> readLimits(const Value& limits, AgentTable& table);

} // namespace gatehouse::policy

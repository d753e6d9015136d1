#pragma once

#include "broker/policy/document.h"
#include "broker/policy/value.h"

namespace gatehouse::policy {

/// Reads [guard].
Result<std::optional<GuardModel>> readGuard(const Value& guard);

} // namespace gatehouse::policy

#pragma once

#include "broker/policy/document.h"
#include "broker/policy/pattern_reader.h"

namespace gatehouse::policy {

Result<AuditTable> readAudit(const Value& written, PatternReader& patterns);

} // namespace gatehouse::policy

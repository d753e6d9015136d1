#pragma once

#include "broker/policy/document.h"
#include "broker/policy/value.h"

namespace gatehouse::policy {

Result<NetworkTable> readNetwork(const Value& written, const std::string& userHome);

} // namespace gatehouse::policy

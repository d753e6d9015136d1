#pragma once

#include "broker/policy/document.h"
#include "broker/policy/value.h"

namespace gatehouse::policy {

/// Reads `url`, `headers` and `bearer` into a server whose `secrets` have been read, and adds to those.
Result<> readRemote(const Value& table, ServerTable& server);

/// The "host:port" that a URL leads to.
Result<std::string> hostOfUrl(const Value& value);

} // namespace gatehouse::policy

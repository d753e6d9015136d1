#pragma once

#include "broker/policy/document.h"
#include "broker/policy/pattern_reader.h"

namespace gatehouse::policy {

/// Reads [servers].
Result<ServerTables> readServers(const Value& servers, Author author, PatternReader& patterns);

/// Refuses a server if a tool of one of `others`, under another name, could be taken for one of its own.
Result<> checkToolPrefix(const ServerTable& server, const ServerTables& others);

} // namespace gatehouse::policy

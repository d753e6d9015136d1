#pragma once

#include "broker/audit/database.h"
#include "broker/protocol/home.h"

// The log's file. docs/log-format.md describes it.
namespace gatehouse::audit {

/// Of the tables, the events and the key files alike.
constexpr std::int64_t kLogFormat = 1;

/// Makes the tables in an empty database.
Result<> createTables(Database& database);

/// Whether the tables and indexes are defined as createTables() defines them, and there are no others.
Result<bool> hasOurTables(Database& database);

/// Opens the log, unless there is none. A newer format is refused.
Result<std::optional<Database>> openLog(const protocol::Home& home, Database::Access access);

Failure newerFormat(const std::string& path, std::int64_t format);

} // namespace gatehouse::audit

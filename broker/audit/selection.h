#pragma once

#include "broker/audit/database.h"
#include "broker/audit/query.h"

// Turns filters into SQL that takes time in proportion to the answer, not to the log.
namespace gatehouse::audit {

/// Rows of `seq` and `body`. It leaves the filter's path, host, alert, words and pattern to findEvents().
Result<Rows> selectEvents(Database& database, const Filter& filter, const Page& page);

/// The smallest part of `range` that holds all its events within the filter's times.
Result<Range> narrowToTimes(Database& database, const Filter& filter, Range range);

Result<std::optional<TimeSpan>> selectTimeSpan(Database& database);

} // namespace gatehouse::audit

#pragma once

#include "broker/audit/database.h"
#include "broker/audit/query.h"

// Turns filters into SQL that takes time in proportion to the answer, not to the log.
namespace gatehouse::audit {

/// Rows of `seq` and `body`.
Result<Rows> selectEvents(Database& database, const Filter& filter, const Page& page);

// Rows of the `seq` and `body` of `call.started` events.
Result<Rows> selectCalls(Database& database, const CallFilter& filter, const Page& page);
Result<Rows> selectChangedCalls(Database& database, const CallFilter& filter, const Range& range);

/// Rows of the `seq` alone, in no order.
Result<Rows> selectCallSeqs(Database& database, const CallFilter& filter, const Range& range);

enum class CallPart { Agent, Tool };

/// Rows of one name each, sorted.
Result<Rows> selectNames(Database& database, CallPart part, const Range& range);

} // namespace gatehouse::audit

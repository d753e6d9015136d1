#pragma once

#include "broker/audit/index/open_log.h"

namespace gatehouse::audit {

/// Answers a whole Filter: from the index where it has the events, and elsewhere by a scan.
Result<std::vector<Event>> findEvents(OpenLog& log, const Filter& filter, const Page& page,
                                      const Watch& watch);

} // namespace gatehouse::audit

#pragma once

#include "broker/audit/reader.h"

namespace gatehouse::audit {

/// Marks, among the first `size` events, those that a list of calls with this filter tells of: each call's
/// own, the notices between them, the start of their sessions and the answers that they rest on.
Result<std::vector<bool>> markEventsOfCalls(Reader& reader, const CallFilter& filter, Seq size,
                                            const Watch& watch);

} // namespace gatehouse::audit

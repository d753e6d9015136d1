#pragma once

#include "broker/audit/reader.h"

namespace gatehouse::app {

/// What an answer about the filter's path cannot show, one sentence each.
Result<std::vector<std::string>> describeBlindSpots(audit::Reader& reader, const audit::Filter& filter);

} // namespace gatehouse::app

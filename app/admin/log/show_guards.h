#pragma once

#include "broker/audit/reader.h"

namespace gatehouse::app {

/// What the scanner found in a call, and the path of each private value that it was about to send.
Result<> printAlerts(audit::Reader& reader, const audit::CallStory& story);

/// The tree of agents that its session is in, if it has spawned one or was spawned.
Result<> printFamily(audit::Reader& reader, const audit::CallStory& story);

} // namespace gatehouse::app

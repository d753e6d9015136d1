#pragma once

#include "broker/audit/reader.h"

namespace gatehouse::app {

/// What an event says beyond its time, type and ids, as one short line that is safe for a terminal.
std::string describeEvent(audit::Reader& reader, const audit::Event& event);

} // namespace gatehouse::app

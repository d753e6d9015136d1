#pragma once

#include "broker/audit/reader.h"

namespace gatehouse::app {

/// What an event says beyond its time, type and ids, as one short line that is safe for a terminal.
std::string describeEvent(audit::Reader& reader, const audit::Event& event);

/// One of an event's `files`, such as "renamed /a → /b". It is not escaped.
std::string describeFile(const json::object& file);

} // namespace gatehouse::app

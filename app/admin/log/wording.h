#pragma once

#include "broker/audit/reader.h"

namespace gatehouse::app {

/// What an event says beyond its time, type and ids, as one short line that is safe for a terminal.
std::string describeEvent(audit::Reader& reader, const audit::Event& event);

/// When and on whose word a payload.erased came: "on 2026-03-01 14:27:48 by ada (#812)". Safe for a terminal.
std::string describeErasure(const audit::Event& erasure);

/// One of an event's `files`, such as "renamed /a → /b". It is not escaped.
std::string describeFile(const json::object& file);

/// "1.2 KiB sent, 4.0 MiB received".
std::string describeTraffic(std::int64_t sent, std::int64_t received);

/// The `ending` of a net.closed.
std::string describeEnding(const std::string& ending);

} // namespace gatehouse::app

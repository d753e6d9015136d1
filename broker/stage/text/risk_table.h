#pragma once

#include "broker/stage/text/patterns.h"

// What risky_places.h says of a path, by its names alone.
namespace gatehouse::stage::text {

/// Why the innermost risky place at or around the path is one, or nothing. The first `skipped` names
/// count only as the start of a longer pattern.
std::string_view listedRisk(Names path, std::size_t skipped = 0);

/// Likewise for a path such as ".config" that is on the way to one, and so risky if it becomes a link.
std::string_view listedRiskAhead(Names path);

} // namespace gatehouse::stage::text

#pragma once

#include <string_view>

namespace gatehouse::bench {

/// What `trace` and `[audit] watch` add to an open, and to a call.
void runTracingRaces(std::string_view wanted);

} // namespace gatehouse::bench

#pragma once

#include <string_view>

namespace gatehouse::bench {

/// What a call costs at each level of isolation, in time and in memory.
void runIsolationRaces(std::string_view wanted);

} // namespace gatehouse::bench

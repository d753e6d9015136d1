#pragma once

#include <string_view>

namespace gatehouse::bench {

/// What one call, one session and real work cost, beside bubblewrap or no sandbox.
void runCallRaces(std::string_view wanted);

} // namespace gatehouse::bench

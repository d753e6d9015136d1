#pragma once

#include <string_view>

namespace gatehouse::bench {

/// Those whose title has that word.
void runHookRaces(std::string_view wanted);

} // namespace gatehouse::bench

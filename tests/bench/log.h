#pragma once

#include <string_view>

namespace gatehouse::bench {

/// Times `verify`, `log`, `export` and `index` on generated years, if their title has `wanted`.
void runLogRaces(std::string_view wanted);

} // namespace gatehouse::bench

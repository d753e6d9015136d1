#pragma once

#include <string_view>

namespace gatehouse::bench {

/// What one agent at its limits adds to the calls of another.
void runQuotaRaces(std::string_view wanted);

} // namespace gatehouse::bench

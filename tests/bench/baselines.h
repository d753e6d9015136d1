#pragma once

#include <string_view>

namespace gatehouse::bench {

/// What the entropy monitor adds to a call.
void runBaselineRaces(std::string_view wanted);

} // namespace gatehouse::bench

#pragma once

#include <string_view>

namespace gatehouse::bench {

/// The races of the gate against a direct connection whose title has `wanted`.
void runNetworkRaces(std::string_view wanted);

} // namespace gatehouse::bench

#pragma once

#include <string_view>

namespace gatehouse::bench {

/// The races of a call through the gateway against a direct one whose title has `wanted`.
void runGatewayRaces(std::string_view wanted);

} // namespace gatehouse::bench

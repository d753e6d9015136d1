#pragma once

#include <string_view>

namespace gatehouse::bench {

/// The races on large workspaces and stages whose title has `wanted`.
void runStageRaces(std::string_view wanted);

} // namespace gatehouse::bench

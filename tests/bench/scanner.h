#pragma once

#include <string_view>

namespace gatehouse::bench {

/// Those whose title has that word.
void runScannerRaces(std::string_view wanted);

} // namespace gatehouse::bench

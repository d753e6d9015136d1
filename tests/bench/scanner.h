#pragma once

#include <string>
#include <vector>

namespace gatehouse::bench {

/// Those whose title has that word.
void runScannerRaces(std::string_view wanted);

/// If its title has that word: the share of labelled cases, and of the real files in some folders, that are
/// flagged.
void reportScannerAccuracy(std::string_view wanted, std::vector<std::string> folders);

} // namespace gatehouse::bench

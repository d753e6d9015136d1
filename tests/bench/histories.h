#pragma once

#include "tests/support/testbed.h"

namespace gatehouse::bench {

/// Gives a test bed that has no log a generated year of that many events. The original is kept in the build
/// folder for a day, or until the generator changes.
void copyHistory(std::int64_t events, const test::Testbed& bed);

/// As "100,000".
std::string withCommas(std::int64_t number);

} // namespace gatehouse::bench

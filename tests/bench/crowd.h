#pragma once

#include "tests/support/offspring.h"

namespace gatehouse::bench {

struct Footprint {
    double mebibytes = 0; ///< The sum of the proportional set sizes.
    int processes = 0;
    int unread = 0; ///< Those whose memory this user may not look at.
};

Footprint footprintOf(const std::vector<test::Descendant>& processes);

/// The memory of many sessions at once, and of a broker with nothing to do.
void runCrowdRaces(std::string_view wanted);

} // namespace gatehouse::bench

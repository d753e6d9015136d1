#pragma once

#include "tests/bench/history/script.h"

namespace gatehouse::bench {

/// Enough for a session's start and end, and the calls that leave the rare landmarks.
constexpr std::size_t kShortestSession = 12;

/// What some agent does in one session of at most `events`.
std::vector<Step> playSession(Dice& dice, Prose& prose, Time start, std::size_t events, bool leavesLandmarks);

} // namespace gatehouse::bench

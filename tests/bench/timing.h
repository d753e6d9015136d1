#pragma once

#include "tests/support/mcp_client.h"

#include <chrono>
#include <functional>
#include <string>
#include <vector>

namespace gatehouse::bench {

using Samples = std::vector<double>; ///< In milliseconds.

struct Contender {
    std::string name;
    std::function<void()> once;
    std::function<void()> setUp;         ///< Before each run, and not timed.
    std::function<Samples()> timeItself; ///< In place of `once`, for work that is only a part of a run.
};

struct Race {
    std::string title;
    std::vector<Contender> contenders; ///< The first is the baseline.
    int runs = 0;
    std::chrono::milliseconds pause{};
    int warmUps = 3; ///< In each round.
};

/// Times the contenders in alternating rounds, so that a busy moment falls on all alike, and prints a table.
void run(const Race& race);

double millisecondsSince(std::chrono::steady_clock::time_point start);
double percentile(Samples samples, std::size_t percent);

/// Moves test beds to /var/tmp unless TMPDIR is set, and throws if they would be in memory.
void keepScratchOnDisk();

// A failure throws, since its time would mean nothing.
void runToSuccess(const Launch& launch);
void runToSuccess(test::McpClient& client, std::string_view command);

} // namespace gatehouse::bench

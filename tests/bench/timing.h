#pragma once

#include <chrono>
#include <functional>
#include <string>
#include <vector>

namespace gatehouse::bench {

struct Contender {
    std::string name;
    std::function<void()> once;
};

struct Race {
    std::string title;
    std::vector<Contender> contenders; ///< The first is the baseline.
    int runs = 0;
    std::chrono::milliseconds pause{};
};

/// Times the contenders in alternating rounds, so that a busy moment falls on all alike, and prints a table.
void run(const Race& race);

} // namespace gatehouse::bench

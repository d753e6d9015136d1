#pragma once

#include "sandbox/os/json.h"

#include <random>

// What an agent's calls look like when it does its job, for calibrating the baselines. None is run.
namespace gatehouse::test {

struct PlannedCall {
    std::string tool;
    json::object arguments;
};
using PlannedCalls = std::vector<PlannedCall>;

enum class Trade { Python, Web, Rust, Cpp, Operations, Writing, WritingInJapanese };
constexpr std::array kTrades{
    Trade::Python,           Trade::Web, Trade::Rust, Trade::Cpp, Trade::Operations, Trade::Writing,
    Trade::WritingInJapanese};

/// The same seed gives the same calls.
class WorkPlanner {
public:
    explicit WorkPlanner(unsigned seed) : m_dice(seed) {}

    PlannedCalls work(Trade trade, std::size_t count);

    std::string noise(std::size_t bytes);
    std::string lockFile();

private:
    PlannedCall next(Trade trade);
    std::string fill(std::string_view pattern, Trade trade);
    std::string_view oneOf(std::string_view choices, char separator);

    std::mt19937 m_dice;
};

} // namespace gatehouse::test

#pragma once

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <iterator>
#include <numbers>

namespace gatehouse::bench {

/// Seeded chance. The standard distributions are not used, since their numbers differ between libraries.
class Dice {
public:
    explicit Dice(std::uint64_t seed) : m_state(seed) {}

    /// SplitMix64.
    std::uint64_t bits() {
        std::uint64_t mixed = m_state += 0x9e3779b97f4a7c15;
        mixed = (mixed ^ mixed >> 30) * 0xbf58476d1ce4e5b9;
        mixed = (mixed ^ mixed >> 27) * 0x94d049bb133111eb;
        return mixed ^ mixed >> 31;
    }

    double fraction() { return static_cast<double>(bits() >> 11) * 0x1p-53; }
    bool chance(double share) { return fraction() < share; }
    std::size_t below(std::size_t count) { return bits() % count; }

    /// By Zipf's law: the chance of a rank falls as one over it.
    std::size_t rankBelow(std::size_t count) {
        return static_cast<std::size_t>(std::pow(static_cast<double>(count + 1), fraction())) - 1;
    }

    /// Log-normal, as sizes and waits are: most near the median, and a few far above.
    std::int64_t around(double median, double spread = 1) {
        const double radius = std::sqrt(-2 * std::log(1 - fraction()));
        const double normal = radius * std::cos(2 * std::numbers::pi * fraction());
        return std::max<std::int64_t>(1, std::llround(median * std::exp(spread * normal)));
    }

    const auto& anyOf(const auto& choices) { return choices[below(std::size(choices))]; }
    const auto& favouriteOf(const auto& choices) { return choices[rankBelow(std::size(choices))]; }

private:
    std::uint64_t m_state;
};

} // namespace gatehouse::bench

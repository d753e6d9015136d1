#pragma once

#include <algorithm>
#include <chrono>

namespace gatehouse::gateway {

/// An amount that is used up, and grows back at a steady rate.
class Allowance {
public:
    Allowance(double most, double perSecond) : m_most(most), m_perSecond(perSecond) {}

    /// Takes nothing if there is not that much.
    bool take(std::size_t amount) {
        const auto now = std::chrono::steady_clock::now();
        const std::chrono::duration<double> passed = now - m_counted;
        m_counted = now;
        m_left = std::min(m_most, m_left + passed.count() * m_perSecond);
        if (m_left < static_cast<double>(amount)) return false;
        m_left -= static_cast<double>(amount);
        return true;
    }

private:
    double m_most;
    double m_perSecond;
    double m_left = m_most;
    std::chrono::steady_clock::time_point m_counted = std::chrono::steady_clock::now();
};

} // namespace gatehouse::gateway

#pragma once

#include "broker/protocol/amounts.h"

#include <algorithm>

namespace gatehouse::guard {

/// Holds one period's worth of a rate, starts full and refills evenly. The rate may change between uses.
class TokenBucket {
public:
    using Moment = std::chrono::steady_clock::time_point;

    /// How long until it holds `amount`; zero if it does.
    Duration waitFor(std::int64_t amount, Rate rate, Moment now) {
        drain(rate, now);
        const double excess = m_spent + static_cast<double>(amount - rate.amount);
        return excess <= 0 ? Duration::zero()
                           : std::chrono::ceil<Duration>(Seconds(excess / rate.perSecond()));
    }

    /// It may run into debt.
    void spend(std::int64_t amount, Rate rate, Moment now) {
        drain(rate, now);
        m_spent += static_cast<double>(amount);
    }

private:
    using Seconds = std::chrono::duration<double>;

    void drain(Rate rate, Moment now) {
        m_spent = std::max(0.0, m_spent - (Seconds(now - m_drained).count() * rate.perSecond()));
        m_drained = now;
    }

    double m_spent = 0;
    Moment m_drained;
};

} // namespace gatehouse::guard

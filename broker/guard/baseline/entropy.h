#pragma once

#include "broker/guard/baseline/habits.h"

namespace gatehouse::guard {

/// A session's last few calls, as one distribution of tokens.
class RecentCalls {
public:
    void add(const TokenCounts& call);

    /// Adds a call, and teaches it to the history along with how far these calls lay from that.
    void teach(const TokenCounts& call, Habits& habits);

    const TokenCounts& tokens() const { return m_sum; }

private:
    std::deque<TokenCounts> m_calls;
    TokenCounts m_sum;
};

/// Empty while the recent calls are too little text to judge.
std::optional<double> divergenceFrom(const Habits& habits, const TokenCounts& recent);

} // namespace gatehouse::guard

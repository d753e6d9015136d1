#include "broker/guard/baseline/entropy.h"

namespace gatehouse::guard {

void RecentCalls::add(const TokenCounts& call) {
    constexpr std::size_t kCallsKept = 6;
    m_sum.add(m_calls.emplace_back(call));
    if (m_calls.size() <= kCallsKept) return;
    m_sum.subtract(m_calls.front());
    m_calls.pop_front();
}

void RecentCalls::teach(const TokenCounts& call, Habits& habits) {
    add(call);
    if (const auto divergence = divergenceFrom(habits, m_sum)) habits.learnDivergence(*divergence);
    habits.learnCall(call);
}

std::optional<double> divergenceFrom(const Habits& habits, const TokenCounts& recent) {
    constexpr std::uint64_t kFewestBytes = 200;
    if (recent.bytes() < kFewestBytes) return std::nullopt;
    return divergenceBetween(recent, habits.tokens);
}

} // namespace gatehouse::guard

#include "broker/guard/baseline/entropy_monitor.h"

#include "broker/guard/baseline/signals.h"
#include "broker/protocol/text.h"

#include <cmath>

namespace gatehouse::guard {

bool isUnexposed(const Session& session) {
    return !session.exposure && (!session.parent || isUnexposed(*session.parent));
}

std::optional<audit::Draft> EntropyMonitor::observe(const Call& call) {
    const TokenCounts tokens = tokensOf(call, StoredText::Discounted);
    if (isUnexposed(m_session)) {
        m_recent.teach(tokens, m_habits.change());
        return std::nullopt;
    }
    // The person who restores the network has seen what came before.
    if (m_session.networkState == NetworkState::Cut) {
        m_recent = {};
        return std::nullopt;
    }
    m_recent.add(tokens);
    if (m_callsToRest > 0) --m_callsToRest;
    return isJudging() ? judge(call, m_recent.tokens()) : std::nullopt;
}

std::optional<audit::Draft> EntropyMonitor::reconsider(const Call& call) {
    if (!isJudging()) return std::nullopt;
    TokenCounts tokens = tokensOf(call, StoredText::InFull);
    if (tokens == tokensOf(call, StoredText::Discounted)) return std::nullopt;
    tokens.add(m_recent.tokens());
    return judge(call, tokens);
}

bool EntropyMonitor::isJudging() const {
    return m_session.exposure && m_session.networkState == NetworkState::On && m_callsToRest == 0;
}

std::optional<audit::Draft> EntropyMonitor::judge(const Call& call, const TokenCounts& recent) {
    constexpr int kRestAfterRestore = 50;
    const Habits& habits = *m_habits.get();
    const auto limit = habits.divergenceLimit();
    const auto divergence = divergenceFrom(habits, recent);
    if (!limit || !divergence || *divergence <= *limit) return std::nullopt;

    m_callsToRest = kRestAfterRestore;
    m_recent = {};
    const mediation::Exposure& exposure = *m_session.exposure;
    audit::Draft alert = baselineAlert(
        call, BaselineSignal::Entropy,
        fmt::format(
            "After text aimed at its model came from {}, this session's calls stopped looking like its "
            "agent's history (divergence {:.2f}, where {:.2f} is usual), so its network was cut.",
            protocol::printable(exposure.source), *divergence, habits.meanDivergence));
    alert.fields["divergence_percent"] = std::lround(*divergence * 100);
    alert.fields["limit_percent"] = std::lround(*limit * 100);
    alert.fields["exposed_by"] = exposure.source;
    if (!exposure.call.empty()) alert.fields["exposed_call"] = exposure.call;
    return alert;
}

TokenCounts EntropyMonitor::tokensOf(const Call& call, StoredText stored) const {
    return tokensOfCall(call.request.tool, call.request.arguments, m_habits.get()->salt, stored);
}

} // namespace gatehouse::guard

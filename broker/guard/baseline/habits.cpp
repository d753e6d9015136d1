#include "broker/guard/baseline/habits.h"

#include <algorithm>
#include <cmath>

namespace gatehouse::guard {
namespace {

constexpr std::int64_t kCallsForHistory = 50;
constexpr std::int64_t kMinutesForHistory = 5;

/// The first calls lie far from a history that is all but empty, which says nothing of the agent.
constexpr std::int64_t kCallsBeforeSpread = 20;
constexpr std::int64_t kDivergencesRemembered = 500;

// docs/reference/guards.md has the measurements behind these three.
constexpr double kDeviationsAllowed = 4;
constexpr double kLowestDivergenceLimit = 0.55;
constexpr double kHighestDivergenceLimit = 0.75;

constexpr std::int64_t kTimesBusiest = 5;
constexpr ActivityCounts kAlwaysOrdinary{300, 30, 15, 32 << 20};

} // namespace

void Habits::learnCall(const TokenCounts& call) {
    ++calls;
    tokens.add(call);
    if (tokens.bytes() > kMaxHabitBytes) tokens.halve();
}

void Habits::learnDivergence(double divergence) {
    if (calls < kCallsBeforeSpread) return;
    const double weight = 1.0 / static_cast<double>(std::min(++divergences, kDivergencesRemembered));
    const double surprise = divergence - meanDivergence;
    meanDivergence += weight * surprise;
    divergenceVariance = (1 - weight) * (divergenceVariance + weight * surprise * surprise);
}

void Habits::learnMinute(const ActivityCounts& minute) {
    constexpr std::int64_t kFadesByOneIn = 200;
    // Rounding differs from minute to minute, or a peak of less than that would never fade.
    const std::int64_t rounding = minutes * 77 % kFadesByOneIn;
    for (const Activity activity : kActivities) {
        std::int64_t& peak = busiest[std::to_underlying(activity)];
        std::int64_t count = minute[std::to_underlying(activity)];
        // One runaway must not make the next one look usual.
        if (const auto limit = limitPerMinute(activity)) count = std::min(count, 2 * *limit / kTimesBusiest);
        peak = std::max(count, peak - (peak + rounding) / kFadesByOneIn);
    }
    ++minutes;
}

void Habits::learnHost(std::string_view host) {
    if (knowsHost(host)) return;
    if (hosts.size() >= kMaxKnownHosts) hosts.pop_front();
    hosts.push_back(saltedHash(host, salt));
}

bool Habits::knowsHost(std::string_view host) const {
    return std::ranges::find(hosts, saltedHash(host, salt)) != hosts.end();
}

std::optional<double> Habits::divergenceLimit() const {
    if (calls < kCallsForHistory) return std::nullopt;
    return std::clamp(meanDivergence + kDeviationsAllowed * std::sqrt(divergenceVariance),
                      kLowestDivergenceLimit, kHighestDivergenceLimit);
}

std::optional<std::int64_t> Habits::limitPerMinute(Activity activity) const {
    if (minutes < kMinutesForHistory) return std::nullopt;
    const auto index = std::to_underlying(activity);
    return std::max(kAlwaysOrdinary[index], kTimesBusiest * busiest[index]);
}

} // namespace gatehouse::guard

#pragma once

#include "broker/guard/baseline/tokens.h"

#include <deque>

namespace gatehouse::guard {

/// What is counted by the minute.
enum class Activity { Calls, Refusals, NewHosts, BytesRead };
constexpr auto namesOf(Activity) {
    return names("calls", "refusals", "new_hosts", "bytes_read");
}
constexpr std::array kActivities{Activity::Calls, Activity::Refusals, Activity::NewHosts,
                                 Activity::BytesRead};
using ActivityCounts = std::array<std::int64_t, kActivities.size()>;

/// An agent's history: what it does in sessions that are not exposed. It holds counts, and no text.
struct Habits {
    std::uint32_t salt = 0;

    std::int64_t calls = 0;
    TokenCounts tokens;

    // Of how far its recent calls lie from `tokens`.
    std::int64_t divergences = 0;
    double meanDivergence = 0;
    double divergenceVariance = 0;

    std::int64_t minutes = 0;        ///< In which it was active.
    ActivityCounts busiest{};        ///< Its busiest minutes, which fade.
    std::deque<std::uint32_t> hosts; ///< Hashes, oldest first.

    void learnCall(const TokenCounts& call);
    void learnDivergence(double divergence);
    void learnMinute(const ActivityCounts& minute);
    void learnHost(std::string_view host);

    bool knowsHost(std::string_view host) const;

    // Each is empty until there is enough history.
    std::optional<double> divergenceLimit() const;
    std::optional<std::int64_t> limitPerMinute(Activity activity) const;

    bool operator==(const Habits&) const = default;
};

constexpr std::size_t kMaxKnownHosts = 1024;
constexpr std::uint32_t kMaxHabitBytes = 1 << 20; ///< Beyond it, old tokens count half.

} // namespace gatehouse::guard

#pragma once

#include "broker/guard/baseline/habits.h"

#include <chrono>

// How often things happen in one session.
namespace gatehouse::guard {

using PaceMoment = std::chrono::steady_clock::time_point;

/// Notices many refusals close together.
class RefusalStreak {
public:
    static constexpr std::size_t kRefusals = 8;
    static constexpr std::chrono::minutes kWithin{5};

    /// True if this one makes kRefusals within kWithin.
    bool add(PaceMoment now);

private:
    std::deque<PaceMoment> m_times;
};

/// Counts activity by the minute. A minute starts with its first activity, so idle time needs no timer.
class MinuteTally {
public:
    /// Gives the minute's count so far.
    std::int64_t add(Activity activity, std::int64_t amount, PaceMoment now);

    bool isOver(PaceMoment now) const { return m_start && now - *m_start >= std::chrono::minutes(1); }

    /// Ends the minute, if one has started.
    std::optional<ActivityCounts> finish();

private:
    std::optional<PaceMoment> m_start;
    ActivityCounts m_counts{};
};

/// As in "301 calls" or "33MiB of results".
std::string describeActivity(Activity activity, std::int64_t count);

} // namespace gatehouse::guard

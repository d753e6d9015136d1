#include "broker/guard/baseline/pace.h"

#include "broker/protocol/amounts.h"

namespace gatehouse::guard {

bool RefusalStreak::add(PaceMoment now) {
    m_times.push_back(now);
    while (m_times.size() > kRefusals || now - m_times.front() > kWithin)
        m_times.pop_front();
    return m_times.size() == kRefusals;
}

std::int64_t MinuteTally::add(Activity activity, std::int64_t amount, PaceMoment now) {
    if (!m_start) m_start = now;
    return m_counts[std::to_underlying(activity)] += amount;
}

std::optional<ActivityCounts> MinuteTally::finish() {
    if (!std::exchange(m_start, std::nullopt)) return std::nullopt;
    return std::exchange(m_counts, {});
}

std::string describeActivity(Activity activity, std::int64_t count) {
    switch (activity) {
    case Activity::Calls: return fmt::format("{} calls", count);
    case Activity::Refusals: return fmt::format("{} refusals", count);
    case Activity::NewHosts: return fmt::format("{} new hosts", count);
    case Activity::BytesRead: return formatSize(count) + " of results";
    }
    std::unreachable();
}

} // namespace gatehouse::guard

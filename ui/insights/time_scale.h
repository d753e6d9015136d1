#pragma once

#include "ui/insights/time_range.h"

#include <vector>

namespace gatehouse::ui {

/// Cuts a span of time into buckets that suit its length and follow the local calendar: a day's bucket has 23
/// or 25 hours when the clocks change.
class TimeScale {
    Q_DECLARE_TR_FUNCTIONS(TimeScale)

public:
    static constexpr int kMostBuckets = 72;

    struct Tick {
        int bucket = 0;
        QString label;
    };

    TimeScale() = default;
    /// The buckets cover all from `from` to just before `to`.
    TimeScale(Time from, Time to);

    int size() const { return m_edges.empty() ? 0 : static_cast<int>(m_edges.size()) - 1; }
    /// Where a bucket starts. `size()` gives the end of the last.
    Time edge(int bucket) const { return m_edges[static_cast<std::size_t>(bucket)]; }
    const std::vector<Time>& edges() const { return m_edges; }
    TimeRange rangeOf(int first, int last) const;
    std::optional<int> bucketOf(Time time) const;
    /// In buckets from the start, with a fraction; kept within the scale.
    double placeOf(Time time) const;

    /// Whether a tick names its whole bucket, as a day does, rather than the moment that it starts.
    bool namesBuckets() const { return m_step >= std::chrono::days(1); }
    /// At most `most` labels, at round times.
    std::vector<Tick> ticks(int most) const;

private:
    Time floorOf(Time time) const;
    Time after(Time edge) const;
    std::vector<Tick> ticksEvery(Duration pace) const;

    Duration m_step{};
    std::vector<Time> m_edges;
};

} // namespace gatehouse::ui

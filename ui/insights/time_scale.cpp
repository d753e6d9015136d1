#include "ui/insights/time_scale.h"

#include <QLocale>

#include <algorithm>
#include <array>

namespace gatehouse::ui {
namespace {

using namespace std::chrono_literals;

// From a day on, these only name a unit of the calendar.
constexpr Duration kDay = std::chrono::days(1);
constexpr Duration kWeek = std::chrono::weeks(1);
constexpr Duration kMonth = std::chrono::months(1);
constexpr Duration kYear = std::chrono::years(1);

// Nothing between an hour and a day, so that a week has one bar for each day.
constexpr auto kSteps = std::to_array<Duration>({1s, 5s, 15s, 1min, 2min, 5min, 10min, 15min, 30min, 1h, kDay,
                                                 kWeek, kMonth, kYear, 10 * kYear, 200 * kYear});
constexpr auto kTickPaces = std::to_array<Duration>(
    {1s,     5s,         15s,        30s,        1min,  2min,      5min,       10min,      15min,
     30min,  1h,         2h,         3h,         6h,    12h,       kDay,       2 * kDay,   kWeek,
     kMonth, 2 * kMonth, 3 * kMonth, 6 * kMonth, kYear, 2 * kYear, 10 * kYear, 100 * kYear});

/// Counts the periods of that length on the local calendar, so that it changes where a new one begins.
std::int64_t periodOf(const QDateTime& local, Duration length) {
    const QDate day = local.date();
    if (length >= kMonth) return (day.year() * 12 + day.month() - 1) / (length / kMonth);
    // Julian day 0 is a Monday.
    if (length == kWeek) return (day.toJulianDay() - (QLocale().firstDayOfWeek() - Qt::Monday)) / 7;
    return (day.toJulianDay() * kDay + Duration(local.time().msecsSinceStartOfDay())) / length;
}

} // namespace

TimeScale::TimeScale(Time from, Time to) {
    to = std::max(to, from + 1ms);
    for (const Duration step : kSteps) {
        if ((to - from) / step > kMostBuckets && step != kSteps.back()) continue;
        m_step = step;
        m_edges = {floorOf(from)};
        while (m_edges.back() < to && size() < kMostBuckets)
            m_edges.push_back(after(m_edges.back()));
        if (m_edges.back() >= to) return;
    }
}

Time TimeScale::floorOf(Time time) const {
    const QDate day = localOf(time).date();
    if (m_step >= kYear) return startOf(QDate(day.year(), 1, 1));
    if (m_step == kMonth) return startOf(QDate(day.year(), day.month(), 1));
    if (m_step == kWeek)
        return startOf(day.addDays(-((day.dayOfWeek() - QLocale().firstDayOfWeek() + 7) % 7)));
    return m_step == kDay ? startOf(day) : time - (time - startOf(day)) % m_step;
}

Time TimeScale::after(Time edge) const {
    const QDate day = localOf(edge).date();
    if (m_step >= kMonth) return startOf(day.addMonths(static_cast<int>(m_step / kMonth)));
    if (m_step >= kDay) return startOf(day.addDays(m_step / kDay));
    return std::min(edge + m_step, startOf(day.addDays(1)));
}

TimeRange TimeScale::rangeOf(int first, int last) const {
    return {.since = edge(first), .until = edge(last + 1)};
}

std::optional<int> TimeScale::bucketOf(Time time) const {
    const auto next = std::ranges::upper_bound(m_edges, time);
    if (next == m_edges.begin() || next == m_edges.end()) return std::nullopt;
    return static_cast<int>(next - m_edges.begin()) - 1;
}

double TimeScale::placeOf(Time time) const {
    const auto bucket = bucketOf(time);
    if (!bucket) return size() > 0 && time > edge(0) ? size() : 0;
    return *bucket +
           std::chrono::duration<double>(time - edge(*bucket)) / (edge(*bucket + 1) - edge(*bucket));
}

std::vector<TimeScale::Tick> TimeScale::ticks(int most) const {
    for (const Duration pace : kTickPaces) {
        const bool fallsOnEdges = pace >= kDay || pace % std::max(m_step, 1ms) == 0ms;
        if (pace < m_step || !fallsOnEdges) continue;
        if (std::vector<Tick> found = ticksEvery(pace); std::ssize(found) <= most) return found;
    }
    return {};
}

std::vector<TimeScale::Tick> TimeScale::ticksEvery(Duration pace) const {
    const auto formatFor = [&](const QDateTime& local) {
        if (pace >= kYear || (pace >= kMonth && local.date().month() == 1)) return QStringLiteral("yyyy");
        //: This and those that follow are QDateTime formats.
        if (pace >= kMonth) return tr("MMM");
        if (pace >= kWeek) return tr("d MMM");
        if (pace >= kDay || local.time() == QTime(0, 0)) return tr("ddd d MMM");
        return pace >= 1min ? tr("HH:mm") : tr("HH:mm:ss");
    };
    std::vector<Tick> found;
    for (int bucket = 0; bucket < size(); ++bucket) {
        const QDateTime local = localOf(edge(bucket));
        const Time before = bucket == 0 ? edge(0) - 1ms : edge(bucket - 1);
        if (periodOf(local, pace) != periodOf(localOf(before), pace))
            found.push_back({bucket, QLocale().toString(local, formatFor(local))});
    }
    return found;
}

} // namespace gatehouse::ui

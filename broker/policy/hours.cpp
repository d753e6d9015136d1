#include "broker/policy/hours.h"

#include "broker/policy/spelling.h"
#include "sandbox/os/names.h"

#include <re2/re2.h>

#include <algorithm>
#include <ctime>
#include <set>

namespace gatehouse::policy {
namespace {

constexpr int kMinutesInDay = 24 * 60;
constexpr int kMinutesInWeek = 7 * kMinutesInDay;

Result<int> dayNumber(std::string_view word) {
    constexpr auto kDays =
        names("sunday", "monday", "tuesday", "wednesday", "thursday", "friday", "saturday");
    for (int day = 0; day < 7; ++day)
        if (word.size() >= 3 && kDays.at(day).starts_with(word)) return day;
    return badInput(R"("{}" is not a day; write days and 24-hour times, as in "Mon-Fri 08:00-19:00")", word);
}

/// Takes days and ranges of days from the start of `rest`.
Result<std::set<int>> takeDays(re2::StringPiece& rest) {
    static const RE2 kRange(R"(\s*([a-z]+)(?:\s*[-–]\s*([a-z]+))?[\s,]*)");
    std::set<int> days;
    for (std::string from, to; RE2::Consume(&rest, kRange, &from, &to);) {
        const int last = TRY(dayNumber(to.empty() ? from : to));
        for (int day = TRY(dayNumber(from)); day != last; day = (day + 1) % 7)
            days.insert(day);
        days.insert(last);
    }
    return days;
}

/// Takes spans of the clock from the start of `rest`, each as its first minute and its length.
Result<std::set<std::pair<int, int>>> takeSpans(re2::StringPiece& rest) {
    static const RE2 kSpan(R"(\s*(\d\d?):([0-5]\d)\s*[-–]\s*(\d\d?):([0-5]\d)\b[\s,]*)");
    std::set<std::pair<int, int>> spans;
    for (int parts[4]{}; RE2::Consume(&rest, kSpan, &parts[0], &parts[1], &parts[2], &parts[3]);) {
        const int start = parts[0] * 60 + parts[1];
        const int end = parts[2] * 60 + parts[3];
        if (start >= kMinutesInDay || end > kMinutesInDay) return badInput("times run from 00:00 to 24:00");
        if (start == end) return badInput("a span ends as it starts; for a whole day write 00:00-24:00");
        spans.emplace(start, end > start ? end - start : end + kMinutesInDay - start);
    }
    return spans;
}

} // namespace

Result<> Hours::add(std::string_view text) {
    static const RE2 kSeparator(R"(\s*;\s*)");
    const std::string lower = lowerCase(text);
    re2::StringPiece rest(lower);
    do {
        std::set<int> days = TRY(takeDays(rest));
        std::set<std::pair<int, int>> spans = TRY(takeSpans(rest));
        const bool separated = RE2::Consume(&rest, kSeparator) || rest.empty();
        // Days after bare times would read as whole days, which is not what "08:00-19:00 Mon-Fri" means.
        if (days.empty() && (spans.empty() || !separated))
            return badInput(R"(write days, then 24-hour times, as in "Mon-Fri 08:00-19:00")");
        if (days.empty()) days = {0, 1, 2, 3, 4, 5, 6};
        if (spans.empty()) spans = {{0, kMinutesInDay}};
        for (const int day : days)
            for (const auto& [start, length] : spans)
                m_spans.push_back({day * kMinutesInDay + start, length});
    } while (!rest.empty());
    return {};
}

bool Hours::includes(Time time) const {
    const std::time_t seconds = std::chrono::floor<std::chrono::seconds>(time).time_since_epoch().count();
    std::tm local{};
    ::localtime_r(&seconds, &local);
    const int minute = local.tm_wday * kMinutesInDay + local.tm_hour * 60 + local.tm_min;
    return std::ranges::any_of(m_spans, [&](const Span& span) {
        return (minute - span.start + kMinutesInWeek) % kMinutesInWeek < span.length;
    });
}

} // namespace gatehouse::policy

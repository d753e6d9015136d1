#pragma once

#include "sandbox/os/error.h"

#include <chrono>

namespace gatehouse {

using Duration = std::chrono::milliseconds;
using Time = std::chrono::sys_time<Duration>;

constexpr Duration kLongestDuration = std::chrono::years(100);

Time currentTime();

/// RFC 3339 in UTC, with milliseconds. These sort as text.
std::string formatTime(Time time);

/// "2026-03-01 14:27:48" on the local clock.
std::string formatLocalTime(Time time);

/// A date, or a date and time with or without an offset. Without one it is local.
Result<Time> parseTime(std::string_view text);

/// One or more of a number and a unit (ms, s, m, h, d, w), such as "90s" or "1h 30m". At most 100 years.
Result<Duration> parseDuration(std::string_view text);

/// Such as "1h30m"; parseDuration reads it back.
std::string formatDuration(Duration duration);

} // namespace gatehouse

#include "broker/protocol/time.h"

#include "sandbox/os/numbers.h"

#include <algorithm>
#include <array>
#include <ctime>
#include <optional>

namespace gatehouse {
namespace {

using namespace std::chrono_literals;

struct Unit {
    std::string_view name;
    Duration length;
};
constexpr std::array<Unit, 6> kUnits{
    {{"w", 168h}, {"d", 24h}, {"h", 1h}, {"m", 1min}, {"s", 1s}, {"ms", 1ms}}};

/// Consumes a text from the left.
struct Cursor {
    std::string_view rest;

    bool skip(std::string_view anyOf) {
        if (rest.empty() || !anyOf.contains(rest.front())) return false;
        rest.remove_prefix(1);
        return true;
    }
    std::string_view span(std::string_view anyOf, std::size_t most = std::string_view::npos) {
        const std::string_view taken = rest.substr(0, std::min(rest.find_first_not_of(anyOf), most));
        rest.remove_prefix(taken.size());
        return taken;
    }
    bool number(std::size_t width, int most, int& value) {
        const std::string_view digits = span("0123456789", width);
        value = parseNumber<int>(digits).value_or(value);
        return digits.size() == width && value <= most;
    }
};

std::string formatParts(Time time, std::tm* (*split)(const std::time_t*, std::tm*), char separator) {
    const std::time_t seconds = std::chrono::floor<std::chrono::seconds>(time).time_since_epoch().count();
    std::tm parts{};
    split(&seconds, &parts);
    return fmt::format("{:04}-{:02}-{:02}{}{:02}:{:02}:{:02}", parts.tm_year + 1900, parts.tm_mon + 1,
                       parts.tm_mday, separator, parts.tm_hour, parts.tm_min, parts.tm_sec);
}

bool readDate(Cursor& at, std::tm& parts) {
    int year = 0;
    int month = 0;
    if (!(at.number(4, 9999, year) && at.skip("-") && at.number(2, 12, month) && at.skip("-") &&
          at.number(2, 31, parts.tm_mday)))
        return false;
    parts.tm_year = year - 1900;
    parts.tm_mon = month - 1;
    return (std::chrono::year(year) / month / parts.tm_mday).ok();
}

bool readClock(Cursor& at, std::tm& parts, Duration& fraction) {
    if (!(at.number(2, 23, parts.tm_hour) && at.skip(":") && at.number(2, 59, parts.tm_min))) return false;
    if (at.skip(":") && !at.number(2, 60, parts.tm_sec)) return false;
    if (!at.skip(".")) return true;
    std::string digits(at.span("0123456789"));
    if (digits.empty()) return false;
    digits.resize(3, '0');
    fraction = Duration(std::stoi(digits));
    return true;
}

std::optional<Duration> readOffset(Cursor& at) {
    if (at.skip("Zz")) return 0ms;
    const int sign = at.rest.starts_with('-') ? -1 : 1;
    int hours = 0;
    int minutes = 0;
    if (!at.skip("+-") || !at.number(2, 23, hours)) return std::nullopt;
    if ((at.skip(":") || !at.rest.empty()) && !at.number(2, 59, minutes)) return std::nullopt;
    return sign * (hours * 1h + minutes * 1min);
}

} // namespace

Time currentTime() {
    return std::chrono::floor<Duration>(std::chrono::system_clock::now());
}

std::string formatTime(Time time) {
    const Duration fraction = time - std::chrono::floor<std::chrono::seconds>(time);
    return fmt::format("{}.{:03}Z", formatParts(time, ::gmtime_r, 'T'), fraction.count());
}

std::string formatLocalTime(Time time) {
    return formatParts(time, ::localtime_r, ' ');
}

Result<Time> parseTime(std::string_view text) {
    Cursor at{text};
    std::tm parts{.tm_isdst = -1};
    Duration fraction{};
    if (readDate(at, parts) && (at.rest.empty() || (at.skip("Tt ") && readClock(at, parts, fraction)))) {
        if (at.rest.empty()) return Time(std::chrono::seconds(std::mktime(&parts))) + fraction;
        at.span(" ");
        if (const auto offset = readOffset(at); offset && at.rest.empty())
            return Time(std::chrono::seconds(::timegm(&parts))) + fraction - *offset;
    }
    return badInput(
        R"("{}" is not a time; write it as 2026-03-01, "2026-03-01 14:30" or 2026-03-01T14:30:00Z)", text);
}

Result<Duration> parseDuration(std::string_view text) {
    Cursor at{text};
    double total = 0;
    at.span(" ");
    do {
        const std::string_view digits = at.span("0123456789.");
        at.span(" ");
        const auto* unit = std::ranges::find(kUnits, at.span("dhmsw"), &Unit::name);
        at.span(" ");
        const auto amount = parseNumber<double>(digits);
        if (!amount || unit == kUnits.end())
            return badInput(
                R"("{}" is not a duration; write a number and a unit, such as 30s, 10m, 2h or 7d)", text);
        total += *amount * static_cast<double>(unit->length.count());
    } while (!at.rest.empty());
    if (total > static_cast<double>(kLongestDuration.count()))
        return badInput(R"("{}" is too long; a duration may be at most 100 years)", text);
    return std::chrono::round<Duration>(std::chrono::duration<double, std::milli>(total));
}

std::string formatDuration(Duration duration) {
    std::string text;
    for (const Unit& unit : kUnits) {
        if (duration < unit.length) continue;
        text += fmt::format("{}{}", duration / unit.length, unit.name);
        duration %= unit.length;
    }
    return text.empty() ? "0s" : text;
}

} // namespace gatehouse

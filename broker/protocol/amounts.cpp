#include "broker/protocol/amounts.h"

#include <algorithm>
#include <cctype>
#include <cmath>

namespace gatehouse {
namespace {

constexpr double kLargestAmount = 1e18;
constexpr std::string_view kSizePrefixes = "KMGTP";

struct Period {
    std::string_view name;
    Duration length;
};

/// The first name of each length is the one that is written.
constexpr Period kPeriods[] = {{"s", std::chrono::seconds(1)},      {"sec", std::chrono::seconds(1)},
                               {"second", std::chrono::seconds(1)}, {"min", std::chrono::minutes(1)},
                               {"m", std::chrono::minutes(1)},      {"minute", std::chrono::minutes(1)},
                               {"h", std::chrono::hours(1)},        {"hour", std::chrono::hours(1)},
                               {"d", std::chrono::days(1)},         {"day", std::chrono::days(1)}};

std::string withoutSpaces(std::string_view text) {
    std::string tight(text);
    std::erase(tight, ' ');
    return tight;
}

std::optional<double> bytesPerUnit(std::string unit) {
    std::ranges::transform(unit, unit.begin(), [](unsigned char letter) { return std::toupper(letter); });
    if (unit == "B") return 1;
    const std::size_t prefix = unit.empty() ? std::string_view::npos : kSizePrefixes.find(unit.front());
    if (prefix == std::string_view::npos) return std::nullopt;
    unit.erase(0, 1);
    if (!unit.empty() && unit != "B" && unit != "IB" && unit != "I") return std::nullopt;
    return std::pow(unit == "B" ? 1000 : 1024, prefix + 1);
}

std::optional<Duration> periodNamed(std::string_view text) {
    if (const auto* named = std::ranges::find(kPeriods, text, &Period::name); named != std::end(kPeriods))
        return named->length;
    if (text.ends_with("min")) text.remove_suffix(2);
    const auto length = parseDuration(text);
    return length && *length > Duration::zero() ? std::optional(*length) : std::nullopt;
}

} // namespace

Result<std::int64_t> parseSize(std::string_view text) {
    const std::string tight = withoutSpaces(text);
    const std::size_t unitAt = std::min(tight.find_first_not_of("0123456789."), tight.size());
    const auto number = parseNumber<double>(std::string_view(tight).substr(0, unitAt));
    const auto unit = bytesPerUnit(tight.substr(unitAt));
    if (!number || !unit)
        return badInput(R"("{}" is not a size; write a number and a unit, such as 512MiB or 8GiB)", text);
    if (*number * *unit > kLargestAmount) return badInput(R"("{}" is too large; write a smaller size)", text);
    return std::llround(*number * *unit);
}

std::string formatSize(std::int64_t bytes) {
    auto amount = static_cast<double>(bytes);
    std::string unit = "B";
    for (const char prefix : kSizePrefixes) {
        if (amount < 1024) break;
        amount /= 1024;
        unit = {prefix, 'i', 'B'};
    }
    return fmt::format("{:g}{}", std::round(amount * 10) / 10, unit);
}

Result<Rate> parseRate(std::string_view text, Counting counting) {
    const std::string tight = withoutSpaces(text);
    const std::size_t slash = tight.find('/');
    const std::string_view counted = std::string_view(tight).substr(0, slash);
    const std::int64_t amount = counting == Counting::Bytes ? parseSize(counted).value_or(-1)
                                                            : parseNumber<std::int64_t>(counted).value_or(-1);
    const auto period = slash == std::string::npos ? std::nullopt : periodNamed(tight.substr(slash + 1));
    if (amount < 0 || !period)
        return badInput(R"("{}" is not a rate; write an amount and a period, such as {})", text,
                        counting == Counting::Bytes ? "500MiB/s or 5GiB/h" : "600/min or 10/s");
    if (amount == 0) return badInput(R"("{}" would let nothing through; a rule can deny instead)", text);
    return Rate{amount, *period};
}

std::string formatRate(Rate rate, Counting counting) {
    const auto* named = std::ranges::find(kPeriods, rate.period, &Period::length);
    return fmt::format("{}/{}",
                       counting == Counting::Bytes ? formatSize(rate.amount) : std::to_string(rate.amount),
                       named == std::end(kPeriods) ? formatDuration(rate.period) : std::string(named->name));
}

} // namespace gatehouse

#include "broker/mcp/progress.h"

#include <cmath>

namespace gatehouse::mcp {
namespace {

/// Beyond this, adding one to a double changes nothing.
constexpr double kLargestProgress = 9e15;

std::optional<double> amountAt(const json::object& report, std::string_view key) {
    const json::value* value = report.if_contains(key);
    if (!value || !value->is_number()) return std::nullopt;
    const auto amount = value->to_number<double>();
    return std::abs(amount) < kLargestProgress ? std::optional(amount) : std::nullopt;
}

/// Boost.JSON would write 1 as 1E0.
json::value plainNumber(double amount) {
    return amount == std::trunc(amount) ? json::value(static_cast<std::int64_t>(amount))
                                        : json::value(amount);
}

} // namespace

json::object Progress::step(std::string_view message) {
    m_shown = m_shown.value_or(0) + 1;
    return {{"progress", plainNumber(*m_shown)}, {"message", message}};
}

std::optional<json::object> Progress::follow(const json::object& report) {
    const auto reported = amountAt(report, "progress");
    if (!reported || (m_reported && *reported <= *m_reported)) return std::nullopt;
    m_reported = reported;
    if (m_shown && *reported + m_shift <= *m_shown) m_shift = *m_shown + 1 - *reported;
    m_shown = *reported + m_shift;

    json::object shown;
    shown["progress"] = plainNumber(*m_shown);
    if (const auto total = amountAt(report, "total")) shown["total"] = plainNumber(*total + m_shift);
    if (const std::string message = textAt(report, "message"); !message.empty()) shown["message"] = message;
    return shown;
}

} // namespace gatehouse::mcp

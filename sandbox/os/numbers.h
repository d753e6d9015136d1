#pragma once

#include <charconv>
#include <optional>
#include <string_view>

namespace gatehouse {

/// The number that is the whole of `text`, if it is one and fits. An integer may be given a base.
template <typename Number, typename... Base>
std::optional<Number> parseNumber(std::string_view text, Base... base) {
    Number number{};
    const auto [end, error] = std::from_chars(text.begin(), text.end(), number, base...);
    if (error != std::errc() || end != text.end()) return std::nullopt;
    return number;
}

} // namespace gatehouse

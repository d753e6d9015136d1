#pragma once

#include <array>
#include <cstddef>
#include <optional>
#include <string_view>

namespace gatehouse {

// An enum gets its written names from a `constexpr auto namesOf(Enum)` beside it, in the order of its values.

template <typename... Names>
constexpr auto names(Names... each) {
    return std::array{std::string_view(each)...};
}

template <typename Enum>
constexpr std::string_view nameOf(Enum value) {
    return namesOf(Enum{})[static_cast<std::size_t>(value)];
}

template <typename Enum>
constexpr std::optional<Enum> fromName(std::string_view name) {
    constexpr auto all = namesOf(Enum{});
    for (std::size_t index = 0; index < all.size(); ++index)
        if (all[index] == name) return static_cast<Enum>(index);
    return std::nullopt;
}

} // namespace gatehouse

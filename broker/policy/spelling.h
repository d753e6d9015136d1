#pragma once

#include <span>
#include <string>
#include <string_view>

namespace gatehouse::policy {

using Names = std::span<const std::string_view>;

/// Changes ASCII letters only, whatever the locale.
std::string lowerCase(std::string_view text);

/// For a word that is not in `known`: `did you mean "x"?` if one is near, else `use one of a, b, c`.
std::string suggestion(std::string_view word, Names known);

} // namespace gatehouse::policy

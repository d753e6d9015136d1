#pragma once

#include <set>
#include <span>
#include <string>
#include <string_view>

namespace gatehouse::policy {

using Names = std::span<const std::string_view>;

/// Changes ASCII letters only, whatever the locale.
std::string lowerCase(std::string_view text);

/// `text` as it is, and with its accents composed and decomposed. They look alike, but name different files.
std::set<std::string> accentForms(const std::string& text);

/// As a server's or a tool's name stands in SERVER__TOOL: with `_` for each character that is no ASCII letter
/// or digit, unless it is among `kept`.
std::string asToolName(std::string_view text, std::string_view kept = {});

/// For a word that is not in `known`: `did you mean "x"?` if one is near, else `use one of a, b, c`.
std::string suggestion(std::string_view word, Names known);

} // namespace gatehouse::policy

#pragma once

#include <optional>
#include <string_view>

namespace gatehouse::guard::scanning {

/// A character, and how many bytes were used to write it.
struct Character {
    char32_t code = 0;
    std::size_t length = 0;
};

/// The UTF-8 character that starts `text`.
std::optional<Character> readUtf8(std::string_view text);

/// The escape that starts `text`: `%49`, `&#73;`, `&lt;`, `\x49`, `\u0049`, `\n` and their kin.
std::optional<Character> readEscape(std::string_view text);

} // namespace gatehouse::guard::scanning

#pragma once

#include <string>
#include <string_view>

// Escapes as other programs write them.
namespace gatehouse::protocol {

/// With each %XX as its byte. One that is malformed or names NUL stays as it is.
std::string percentDecoded(std::string_view text);

/// JavaScript writes half a surrogate pair where it has cut a text, which Boost would refuse. If the JSON
/// escape whose backslash is at `at` is such a half, it becomes that of U+FFFD. Gives the place to read on
/// at.
std::size_t mendJsonEscape(std::string& text, std::size_t at);

} // namespace gatehouse::protocol

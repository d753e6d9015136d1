#pragma once

#include <string>

namespace gatehouse::guard::scanning {

/// What a character beyond ASCII reads as: its compatibility form in lower case, without accents, and as the
/// Latin letter that it looks like. An invisible one is empty, and a symbol is a space. Where a script has no
/// spaces, each character becomes a word.
std::string plainFormOf(char32_t code);

/// Unicode's invisible copy of ASCII.
constexpr bool isTag(char32_t code) {
    return code >= 0xe0000 && code <= 0xe007f;
}

} // namespace gatehouse::guard::scanning

#pragma once

#include <functional>
#include <string_view>

namespace gatehouse::audit {

/// How a word stands to the one before it.
enum class Bond {
    Apart,
    Joined ///< By one sign, as in `main.cpp` or `10.0`, or by nothing, in a script that has no spaces.
};

/// Gives each run of letters and digits, without case or accents. Terminal escapes and invisible characters
/// split no word. In a script that has no spaces, each letter is a word.
void eachWord(std::string_view text, const std::function<void(std::string_view word, Bond bond)>& take);

} // namespace gatehouse::audit

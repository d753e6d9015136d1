#pragma once

#include <string>
#include <string_view>

namespace gatehouse::app {

/// Parameters of the terminal's "select graphic rendition".
enum class Ink { Plain = 0, Bold = 1, Faint = 2, Red = 31, Green = 32, Yellow = 33, Cyan = 36 };

/// Colours text that is already printable, if stdout is a terminal that wants colour.
std::string coloured(Ink ink, std::string shown);

/// The same for one line of any bytes, which it escapes.
std::string inked(Ink ink, std::string_view text);

} // namespace gatehouse::app

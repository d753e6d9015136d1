#pragma once

#include <string>
#include <string_view>

// Guesses at what bytes would say if parts of them were encoded. Nothing tells where such a part starts, so
// each is read at every alignment. The readings are joined by NUL bytes.
namespace gatehouse::guard::flow {

struct Unescaped {
    std::string text;
    bool hadPercent = false;
};

/// Undoes one layer of URL and JSON escapes. Whatever is not one stays.
Unescaped unescaped(std::string_view text);

/// Digits may be set apart, as in a dump or a host's labels.
std::string hexReadings(std::string_view text);

/// In either alphabet, and across line breaks.
std::string base64Readings(std::string_view text);

/// The stretches that are printable ASCII, and long enough to be encoded text in their turn.
std::string printableStretches(std::string_view bytes);

} // namespace gatehouse::guard::flow

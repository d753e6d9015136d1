#pragma once

#include <string>
#include <string_view>
#include <utility>

namespace gatehouse::mcp {

/// Shrinks a JSON text of any size or depth to its two outer levels, in constant memory. Deeper values
/// become null and long strings become empty. That leaves the id, method and tool name of a request that
/// cannot be parsed, wherever they stand in it, so that it can still be answered and recorded.
class Outline {
public:
    void feed(std::string_view bytes);

    /// Valid JSON if the input was, unless even its outer levels were too large.
    const std::string& text() const { return m_text; }

private:
    void takeInString(char byte);
    void takeOutsideString(char byte);
    void keep(std::string_view bytes);

    std::string m_text;
    std::string m_string; ///< The start of the string being read.
    std::size_t m_depth = 0;
    bool m_inString = false;
    bool m_escaped = false;
};

} // namespace gatehouse::mcp

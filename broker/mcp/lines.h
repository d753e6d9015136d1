#pragma once

#include "broker/mcp/outline.h"

#include <functional>

namespace gatehouse::mcp {

/// One line from the client, without its line break or a byte order mark.
struct Line {
    std::string text;     ///< If it is too long, only its Outline.
    std::size_t size = 0; ///< As it was sent.
    bool tooLong = false;
};

/// Cuts a byte stream into lines, and skips blank ones. It never holds more than `limit` bytes of one.
class LineReader {
public:
    LineReader(std::size_t limit, std::function<void(const Line&)> onLine);

    void feed(std::string_view bytes);

    /// Ends the line in hand, as a line break would.
    void endLine();

private:
    void append(std::string_view bytes);

    std::size_t m_limit;
    std::function<void(const Line&)> m_onLine;
    Line m_line;
    Outline m_outline;
};

} // namespace gatehouse::mcp

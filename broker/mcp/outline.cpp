#include "broker/mcp/outline.h"

namespace gatehouse::mcp {
namespace {

constexpr std::size_t kLevelsKept = 2;
constexpr std::size_t kLongestString = 1024;
constexpr std::size_t kLongestOutline = 64 * 1024;

} // namespace

void Outline::feed(std::string_view bytes) {
    for (const char byte : bytes) {
        if (m_inString)
            takeInString(byte);
        else
            takeOutsideString(byte);
    }
}

void Outline::takeInString(char byte) {
    if (byte != '"' || m_escaped) {
        m_escaped = byte == '\\' && !m_escaped;
        if (m_string.size() <= kLongestString) m_string += byte;
        return;
    }
    if (m_string.size() > kLongestString) m_string.clear();
    keep('"' + std::exchange(m_string, {}) + '"');
    m_inString = false;
}

void Outline::takeOutsideString(char byte) {
    switch (byte) {
    case '"': m_inString = true; break;
    case '{':
    case '[':
        keep(m_depth == kLevelsKept ? "null" : std::string_view(&byte, 1));
        ++m_depth;
        break;
    case '}':
    case ']':
        keep({&byte, 1});
        if (m_depth > 0) --m_depth;
        break;
    case ' ':
    case '\t':
    case '\r': break;
    default: keep({&byte, 1});
    }
}

void Outline::keep(std::string_view bytes) {
    if (m_depth <= kLevelsKept && m_text.size() < kLongestOutline) m_text += bytes;
}

} // namespace gatehouse::mcp

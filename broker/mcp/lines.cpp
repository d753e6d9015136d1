#include "broker/mcp/lines.h"

namespace gatehouse::mcp {
namespace {

constexpr std::string_view kByteOrderMark = "\xef\xbb\xbf";

} // namespace

LineReader::LineReader(std::size_t limit, std::function<void(const Line&)> onLine)
    : m_limit(limit), m_onLine(std::move(onLine)) {}

void LineReader::feed(std::string_view bytes) {
    for (std::size_t end = bytes.find('\n'); end != std::string_view::npos; end = bytes.find('\n')) {
        append(bytes.substr(0, end));
        endLine();
        bytes.remove_prefix(end + 1);
    }
    append(bytes);
}

void LineReader::append(std::string_view bytes) {
    m_line.size += bytes.size();
    if (m_line.size <= m_limit) {
        m_line.text += bytes;
        return;
    }
    if (!std::exchange(m_line.tooLong, true)) m_outline.feed(std::exchange(m_line.text, {}));
    m_outline.feed(bytes);
}

void LineReader::endLine() {
    Line line = std::exchange(m_line, {});
    if (line.tooLong) line.text = std::exchange(m_outline, {}).text();
    if (line.text.starts_with(kByteOrderMark)) line.text.erase(0, kByteOrderMark.size());
    if (line.tooLong || line.text.find_first_not_of(" \t\r") != std::string::npos) m_onLine(line);
}

} // namespace gatehouse::mcp

#include "broker/tools/capture.h"

#include "broker/protocol/text.h"

namespace gatehouse::tools {
namespace {

constexpr std::size_t kHalf = Excerpt::kBytes / 2;

/// The last `limit` bytes, less those of a character that began before them.
std::string_view lastCharacters(std::string_view bytes, std::size_t limit) {
    bytes.remove_prefix(bytes.size() - std::min(bytes.size(), limit));
    for (int step = 0; step < 3 && !bytes.empty() && (bytes.front() & 0xc0) == 0x80; ++step)
        bytes.remove_prefix(1);
    return bytes;
}

} // namespace

void Excerpt::add(std::string_view bytes) {
    m_size += bytes.size();
    m_head += bytes.substr(0, kBytes - m_head.size());
    m_tail += bytes;
    // Trimming only once it has doubled keeps the cost of a byte constant.
    if (m_tail.size() > 2 * kHalf) m_tail.erase(0, m_tail.size() - kHalf);
}

std::string Excerpt::text() const {
    if (!isCut()) return m_head;
    const std::string_view head = protocol::cutAtCharacter(m_head, kHalf);
    const std::string_view tail = lastCharacters(m_tail, kHalf);
    return fmt::format("{}\n[… {} bytes left out …]\n{}", head, m_size - head.size() - tail.size(), tail);
}

void Window::add(std::string_view bytes) {
    m_bytes += bytes;
    if (m_bytes.size() <= 2 * kBytes) return;
    const std::size_t dropped = m_bytes.size() - lastCharacters(m_bytes, kBytes).size();
    m_bytes.erase(0, dropped);
    m_start += dropped;
}

std::string_view Window::read(std::size_t offset, std::size_t limit) const {
    return protocol::cutAtCharacter(std::string_view(m_bytes).substr(offset - m_start), limit);
}

} // namespace gatehouse::tools

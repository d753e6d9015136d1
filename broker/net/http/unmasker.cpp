#include "broker/net/http/unmasker.h"

#include "broker/net/http/frame_layout.h"

namespace gatehouse::net {

std::string Unmasker::read(std::string_view bytes) {
    std::string payloads;
    payloads.reserve(bytes.size());
    for (const char byte : bytes) {
        if (m_done == m_size)
            takeHeaderByte(byte);
        else
            payloads += static_cast<char>(byte ^ m_mask[m_done++ % m_mask.size()]);
    }
    return payloads;
}

void Unmasker::takeHeaderByte(char byte) {
    m_header += byte;
    if (m_header.size() < 2) return;
    const auto second = static_cast<std::uint8_t>(m_header[1]);
    const auto shortSize = static_cast<std::uint8_t>(second & ~kMaskBit);
    const std::size_t sizeBytes = sizeBytesAfter(shortSize);
    if (m_header.size() < 2 + sizeBytes + ((second & kMaskBit) ? m_mask.size() : 0)) return;

    if (static_cast<std::uint8_t>(m_header[0]) & kExtensionBits) m_hasMetExtension = true;
    m_size = sizeBytes == 0 ? shortSize : 0;
    for (const char part : m_header.substr(2, sizeBytes))
        m_size = m_size << 8 | static_cast<std::uint8_t>(part);
    m_done = 0;
    m_mask = {};
    m_header.copy(m_mask.data(), m_mask.size(), 2 + sizeBytes);
    m_header.clear();
}

} // namespace gatehouse::net

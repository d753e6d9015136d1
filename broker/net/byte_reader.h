#pragma once

#include <cstdint>
#include <string_view>

namespace gatehouse::net {

/// Reads the big-endian fields of a message. Past its end each is empty or 0, and isShort() says so.
class ByteReader {
public:
    explicit ByteReader(std::string_view bytes) : m_rest(bytes) {}

    std::string_view take(std::size_t size) {
        m_isShort = m_isShort || size > m_rest.size();
        if (m_isShort) return m_rest = {};
        const std::string_view taken = m_rest.substr(0, size);
        m_rest.remove_prefix(size);
        return taken;
    }

    std::uint32_t number(std::size_t size) {
        std::uint32_t value = 0;
        for (const char byte : take(size))
            value = value << 8 | static_cast<unsigned char>(byte);
        return value;
    }

    /// Bytes that follow their own count.
    std::string_view counted(std::size_t sizeOfCount) { return take(number(sizeOfCount)); }

    std::size_t left() const { return m_rest.size(); }
    bool isShort() const { return m_isShort; }

private:
    std::string_view m_rest;
    bool m_isShort = false;
};

} // namespace gatehouse::net

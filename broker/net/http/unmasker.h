#pragma once

#include <array>
#include <cstdint>
#include <string>

namespace gatehouse::net {

/// Reads what a WebSocket client's frames (RFC 6455) say, as they come and wherever they are cut.
class Unmasker {
public:
    /// The payloads in the next bytes, joined.
    std::string read(std::string_view bytes);

    /// Whether an extension, such as compression, has changed any payload so far.
    bool hasMetExtension() const { return m_hasMetExtension; }

private:
    void takeHeaderByte(char byte);

    std::string m_header;
    std::array<char, 4> m_mask{};
    std::uint64_t m_size = 0; ///< Of the payload that is being read.
    std::uint64_t m_done = 0;
    bool m_hasMetExtension = false;
};

} // namespace gatehouse::net

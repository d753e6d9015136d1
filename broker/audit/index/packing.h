#pragma once

#include <cstdint>
#include <string>
#include <string_view>

// The index's numbers and texts as bytes. A number takes seven bits a byte, the low ones first.
namespace gatehouse::audit {

inline void packNumber(std::string& bytes, std::uint64_t number) {
    for (; number >= 0x80; number >>= 7)
        bytes.push_back(static_cast<char>(number | 0x80));
    bytes.push_back(static_cast<char>(number));
}

/// For a number that may be negative.
inline void packDifference(std::string& bytes, std::int64_t difference) {
    const std::uint64_t doubled = static_cast<std::uint64_t>(difference) << 1;
    packNumber(bytes, difference < 0 ? ~doubled : doubled);
}

/// Always eight bytes, the low one first.
inline void packWide(std::string& bytes, std::uint64_t number) {
    for (int shift = 0; shift < 64; shift += 8)
        bytes.push_back(static_cast<char>(number >> shift));
}

inline void packText(std::string& bytes, std::string_view text) {
    packNumber(bytes, text.size());
    bytes.append(text);
}

/// Reads those back. Past the end it gives zeros and empty texts.
class Unpacker {
public:
    explicit Unpacker(std::string_view bytes) : m_next(bytes.begin()), m_end(bytes.end()) {}

    bool isDone() const { return m_next == m_end; }

    std::uint64_t number() {
        std::uint64_t number = 0;
        for (int shift = 0; shift < 64 && m_next != m_end; shift += 7) {
            const auto byte = static_cast<unsigned char>(*m_next++);
            number |= static_cast<std::uint64_t>(byte & 0x7f) << shift;
            if (byte < 0x80) break;
        }
        return number;
    }

    std::int64_t difference() {
        const std::uint64_t folded = number();
        return static_cast<std::int64_t>((folded & 1) != 0 ? ~(folded >> 1) : folded >> 1);
    }

    std::uint64_t wide() {
        std::uint64_t number = 0;
        for (int shift = 0; shift < 64 && m_next != m_end; shift += 8)
            number |= static_cast<std::uint64_t>(static_cast<unsigned char>(*m_next++)) << shift;
        return number;
    }

    std::string_view text() {
        const std::uint64_t size = number();
        const std::string_view text = std::string_view(m_next, m_end).substr(0, size);
        m_next += text.size();
        return text;
    }

private:
    const char* m_next;
    const char* m_end;
};

} // namespace gatehouse::audit

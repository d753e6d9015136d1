#pragma once

#include <array>
#include <initializer_list>
#include <string>
#include <string_view>

namespace gatehouse::audit {

using Hash = std::array<unsigned char, 32>;

/// SHA-256 of the parts, one after another.
Hash sha256(std::initializer_list<std::string_view> parts);

std::string toHex(std::string_view bytes);
std::string randomBytes(std::size_t count);

// Our bytes are `char`, and the cryptographic libraries' are unsigned.

template <std::size_t Size>
std::string_view bytesOf(const std::array<unsigned char, Size>& array) {
    return {reinterpret_cast<const char*>(array.data()), Size};
}

inline const unsigned char* readable(std::string_view bytes) {
    return reinterpret_cast<const unsigned char*>(bytes.data());
}

inline unsigned char* writable(std::string& bytes) {
    return reinterpret_cast<unsigned char*>(bytes.data());
}

/// Call it before using libsodium, which then picks the fastest code for this processor.
void startSodium();

} // namespace gatehouse::audit

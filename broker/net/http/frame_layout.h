#pragma once

#include <cstddef>
#include <cstdint>

// The header of a WebSocket frame (RFC 6455).
namespace gatehouse::net {

// In a frame's first byte.
constexpr std::uint8_t kFinalBit = 0x80;
constexpr std::uint8_t kExtensionBits = 0x70;
constexpr std::uint8_t kOpcodeBits = 0x0F;
constexpr std::uint8_t kContinuation = 0;

// In its second.
constexpr std::uint8_t kMaskBit = 0x80;
constexpr std::uint8_t kLongestShortFrame = 125;
constexpr std::uint8_t kSizeInTwoBytes = 126;
constexpr std::uint8_t kSizeInEightBytes = 127;

constexpr std::size_t sizeBytesAfter(std::uint8_t second) {
    return second == kSizeInEightBytes ? 8 : second == kSizeInTwoBytes ? 2 : 0;
}

} // namespace gatehouse::net

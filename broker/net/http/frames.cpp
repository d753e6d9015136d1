#include "broker/net/http/frames.h"

#include "broker/net/http/frame_layout.h"

#include <algorithm>

namespace gatehouse::net {

Result<std::string> FrameRedactor::pass(std::string_view bytes) {
    while (!bytes.empty()) {
        if (!m_frame) {
            TRY(takeHeaderByte(bytes.front()));
            bytes.remove_prefix(1);
        }
        if (!m_frame) continue;
        const std::string_view payload = bytes.substr(0, m_frame->left);
        bytes.remove_prefix(payload.size());
        takePayload(payload);
    }
    return std::exchange(m_out, {});
}

Result<> FrameRedactor::takeHeaderByte(char byte) {
    m_header += byte;
    if (m_header.size() < 2) return {};
    const auto first = static_cast<std::uint8_t>(m_header[0]);
    const auto second = static_cast<std::uint8_t>(m_header[1]);
    if ((first & kExtensionBits) || (second & kMaskBit))
        return fail("the server sent a compressed or masked WebSocket frame, which could not be checked for "
                    "secrets");
    if (m_header.size() < 2 + sizeBytesAfter(second)) return {};

    Frame frame{.isFinal = (first & kFinalBit) != 0,
                .opcode = static_cast<std::uint8_t>(first & kOpcodeBits),
                .left = second <= kLongestShortFrame ? second : 0u};
    for (const char part : m_header.substr(2))
        frame.left = frame.left << 8 | static_cast<std::uint8_t>(part);
    if (frame.left >> 63 || (frame.isControl() && (!frame.isFinal || frame.left > kLongestShortFrame)))
        return fail("the server sent a malformed WebSocket frame");
    m_header.clear();
    m_frame = frame;
    if (frame.isControl()) return {};

    if (frame.opcode != kContinuation) m_nextOpcode = frame.opcode;
    // Nothing is held back past a message's end, so the size of its last fragment is known now.
    if (frame.isFinal)
        emitHeader(true, std::exchange(m_nextOpcode, kContinuation), m_redactor.heldSize() + frame.left);
    return {};
}

void FrameRedactor::takePayload(std::string_view payload) {
    m_frame->left -= payload.size();
    const bool isWhole = m_frame->left == 0;
    if (m_frame->isControl()) {
        m_control += payload;
        if (isWhole) {
            emitHeader(true, m_frame->opcode, m_control.size());
            m_out += m_redactor.redact(std::exchange(m_control, {}));
        }
    } else if (m_frame->isFinal) {
        m_out += m_redactor.pass(payload);
        if (isWhole) m_out += m_redactor.finish();
    } else if (const std::string settled = m_redactor.pass(payload); !settled.empty()) {
        emitHeader(false, std::exchange(m_nextOpcode, kContinuation), settled.size());
        m_out += settled;
    }
    if (isWhole) m_frame.reset();
}

void FrameRedactor::emitHeader(bool isFinal, std::uint8_t opcode, std::uint64_t size) {
    const std::uint8_t second = size <= kLongestShortFrame ? static_cast<std::uint8_t>(size)
                                : size <= UINT16_MAX       ? kSizeInTwoBytes
                                                           : kSizeInEightBytes;
    m_out += static_cast<char>((isFinal ? kFinalBit : 0) | opcode);
    m_out += static_cast<char>(second);
    for (std::size_t index = sizeBytesAfter(second); index-- > 0;)
        m_out += static_cast<char>(size >> (8 * index));
}

} // namespace gatehouse::net

#pragma once

#include "broker/net/http/redactor.h"
#include "sandbox/os/error.h"

#include <cstdint>
#include <optional>

namespace gatehouse::net {

/// Redacts the messages in a WebSocket server's frames (RFC 6455), as they come and in bounded memory.
/// An echo may span fragments, so those may be cut in other places, as the RFC lets an intermediary do.
class FrameRedactor {
public:
    explicit FrameRedactor(Redactor& redactor) : m_redactor(redactor) {}

    /// Fails for a frame that it cannot read, such as a compressed one.
    Result<std::string> pass(std::string_view bytes);

private:
    struct Frame {
        bool isFinal = false;
        std::uint8_t opcode = 0;
        std::uint64_t left = 0;

        bool isControl() const { return opcode >= 8; }
    };

    Result<> takeHeaderByte(char byte);
    void takePayload(std::string_view payload);
    void emitHeader(bool isFinal, std::uint8_t opcode, std::uint64_t size);

    Redactor& m_redactor;
    std::string m_header;
    std::optional<Frame> m_frame;
    std::string m_control;
    std::uint8_t m_nextOpcode = 0; ///< The message's own for its first fragment, then "continuation".
    std::string m_out;
};

} // namespace gatehouse::net

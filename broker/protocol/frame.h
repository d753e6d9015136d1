#pragma once

#include "sandbox/os/json.h"

// On both sockets a frame is a 4-byte big-endian length, one Lane byte, and that many bytes.
namespace gatehouse::protocol {

/// The largest request that an agent may make, as JSON.
constexpr std::size_t kMaxRequestBytes = 16 * 1024 * 1024;
/// Leaves room for a reply that repeats a request's text, escaped.
constexpr std::size_t kMaxFrameBytes = 4 * kMaxRequestBytes;

enum class Lane : unsigned char {
    Message, ///< One JSON object: see message.h.
    Stdin,   ///< Raw bytes for `gatehouse run`. An empty frame ends the input.
    Stdout,
    Stderr,
    Terminal ///< Keys one way, where an empty frame is a hang-up, and what the terminal shows the other.
};

struct Frame {
    Lane lane = Lane::Message;
    std::string bytes;
};

std::string encodeFrame(Lane lane, std::string_view bytes);
std::string encodeFrame(const json::object& message);

/// Cuts a byte stream into frames.
class FrameReader {
public:
    void feed(std::string_view bytes);

    /// The next whole frame, if one has arrived. After an error the stream cannot be read further.
    Result<std::optional<Frame>> next();

private:
    std::string m_buffer;
    std::size_t m_start = 0;
};

} // namespace gatehouse::protocol

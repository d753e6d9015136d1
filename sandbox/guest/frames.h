#pragma once

#include "sandbox/os/error.h"

#include <cstdint>
#include <optional>
#include <vector>

// What crosses the link between an engine and its guest. Both ends are one build on one machine, so numbers
// are in its own byte order. Neither end trusts the other.
namespace gatehouse::sandbox::tunnel {

using StreamId = std::uint32_t;

/// The channel that is there from the start.
constexpr StreamId kFirstStream = 0;

constexpr std::size_t kLargestFrame = 16 << 20;

/// What may be on its way on one stream, but for the message that uses it up.
constexpr std::int64_t kWindow = 256 << 10;

enum class FrameType : std::uint32_t {
    Bytes,
    Message,
    Credit, ///< So much more may be sent.
    End,    ///< The sender has no more.
    Reset,  ///< Likewise, because it broke off.
    Deaf    ///< The sender takes no more.
};

struct Frame {
    StreamId stream = 0;
    FrameType type = FrameType::Bytes;
    std::string_view payload;
};

void appendFrame(std::string& link, const Frame& frame);

/// Takes the first frame off `link`, if all of it is there. One that is too large, or of no type, is an
/// error.
Result<std::optional<Frame>> takeFrame(std::string_view& link);

/// What a descriptor is to whoever gets it.
enum class Kind : std::uint32_t {
    Other, ///< It has no use across the link.
    File,
    Messages,
    Tcp,
    Socket, ///< Any other stream, or a terminal's master.
    PipeToRead,
    PipeToWrite
};

struct Attachment {
    Kind kind = Kind::Other;
    StreamId stream = 0;
    std::string contents; ///< Of a file.

    bool operator==(const Attachment&) const = default;
};

/// One datagram, with the descriptors that came with it.
struct Message {
    std::string bytes;
    std::vector<Attachment> attachments;

    bool operator==(const Message&) const = default;
};

std::string encode(const Message& message);
Result<Message> decodeMessage(std::string_view payload);

std::string encodeCredit(std::uint32_t bytes);
Result<std::uint32_t> decodeCredit(std::string_view payload);

} // namespace gatehouse::sandbox::tunnel

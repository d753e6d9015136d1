#pragma once

#include "broker/net/http/headers.h"
#include "broker/net/tls/wire.h"

namespace gatehouse::net {

/// The most that a first line and its headers may take, and likewise trailers.
constexpr std::size_t kHeadLimit = 64 * 1024;

/// How a body's end is known.
enum class Framing { None, Length, Chunks, UntilClose };

/// What comes before the body of a request or a reply.
struct Head {
    std::string method; ///< Of a request, as is `target`.
    std::string target;
    int status = 0; ///< Of a reply, as is `reason`.
    std::string reason;
    int minorVersion = 1;
    Headers headers;
    Framing framing = Framing::None;
    bool keepsAlive = true;

    /// As it is sent.
    std::string text() const;
};

/// Reads HTTP/1.x messages from a wire, one after another and in bounded memory.
/// What is not HTTP, or is past a limit, is a BadInput error.
class MessageReader {
public:
    explicit MessageReader(Wire& wire);
    ~MessageReader();

    /// Waits until the next message has begun. False if the wire ends instead.
    Task<Result<bool>> awaitMessage();

    /// Whether bytes have come beyond those that were asked for.
    bool hasUnread() const;

    Task<Result<Head>> readRequest();

    /// A 1xx reply is a message of its own.
    Task<Result<Head>> readReply(std::string_view requestMethod);

    /// What has come of the body, without its framing, valid until the next call. Empty at its end.
    /// A body that was cut short is an error.
    Task<Result<std::string_view>> readBody();

    /// Once the body has ended.
    Headers takeTrailers();

    /// After an upgrade: the next bytes as they are, valid until the next call. Empty at the end.
    Task<Result<std::string_view>> readRaw();

private:
    struct State;
    std::unique_ptr<State> m_state;
};

} // namespace gatehouse::net

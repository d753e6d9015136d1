#pragma once

#include "sandbox/os/fd.h"
#include "sandbox/os/json.h"

namespace gatehouse {

/// One message between the broker and a worker, with the descriptors that came with it.
struct Parcel {
    json::object body;
    std::vector<Fd> descriptors;
};

/// One end of a private socket that keeps message boundaries. Sending never waits for the reader
/// to make room for a large message, and fails with code EPIPE once the other end has gone.
class Channel {
public:
    static constexpr std::size_t kMaxDescriptors = 250; // the kernel takes 253

    static Result<std::pair<Channel, Channel>> makePair();

    Channel() = default;
    explicit Channel(Fd socket) : m_socket(std::move(socket)) {}

    int fd() const { return m_socket.get(); }
    void close() { m_socket.reset(); }

    Result<> send(const json::object& body, const std::vector<int>& descriptors = {}) const;

    /// Makes the other end's receive() fail with this error.
    void sendError(const Error& error) const;

    /// Waits for the next message. A closed channel is an error with code EPIPE.
    Result<Parcel> receive() const;

private:
    Fd m_socket;
};

} // namespace gatehouse

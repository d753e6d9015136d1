#pragma once

#include "broker/protocol/frame.h"
#include "broker/protocol/home.h"
#include "broker/protocol/message.h"
#include "sandbox/os/fd.h"

#include <sys/un.h>

#include <deque>

namespace gatehouse::protocol {

/// A socket's address, however long its path. `folder` must stay open while the address is used.
struct SocketAddress {
    Fd folder;
    sockaddr_un address{};
};
Result<SocketAddress> addressOf(const Home& home, Door door);

/// Connects to a running broker. Where none runs, the error has code ECONNREFUSED.
Result<Fd> connectToBroker(const Home& home, Door door);

/// Connects, starting the broker first if none runs. It is started as `gatehouse-broker --detach`, which
/// prints why it cannot serve to stderr, and exits once it listens or has found another broker.
Result<Fd> connectOrStartBroker(const Home& home, Door door);

/// Whether this program runs in one of our sandboxes. Clients clear the environment, so it does not tell.
bool isInsideSandbox();

/// Inside a sandbox, the only way to the broker. It leads to the sandbox's own session.
Result<Fd> connectToOwnSession();

/// Stops the broker and waits until its process has ended. False if none was running.
Result<bool> stopBroker(const Home& home);

/// A blocking connection to the broker. A lost one gives errors with code EPIPE.
class Client {
public:
    explicit Client(Fd socket) : m_socket(std::move(socket)) {}

    int fd() const { return m_socket.get(); }

    /// Sends a request and waits for its reply. Other frames are kept for next().
    template <typename Verb>
    Result<json::value> ask(Verb verb, json::object with = {}) {
        return awaitReply(TRY(send(verb, std::move(with))));
    }

    /// Sends a request and returns its id.
    template <typename Verb>
    Result<std::int64_t> send(Verb verb, json::object with = {}) {
        TRY(write(encodeFrame(makeRequest(++m_lastId, nameOf(verb), std::move(with)))));
        return m_lastId;
    }

    Result<> sendInput(std::string_view bytes, Lane lane = Lane::Stdin) {
        return write(encodeFrame(lane, bytes));
    }

    /// Reads once from the socket, waiting if nothing has arrived.
    Result<> receive();

    /// The next frame among those received. Take them all before polling fd() again.
    std::optional<Frame> next();

private:
    Result<> write(std::string_view bytes) const;
    Result<json::value> awaitReply(std::int64_t id);

    Fd m_socket;
    FrameReader m_reader;
    std::deque<Frame> m_received;
    std::int64_t m_lastId = 0;
};

} // namespace gatehouse::protocol

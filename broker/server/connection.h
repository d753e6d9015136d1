#pragma once

#include "broker/loop/waiting.h"
#include "broker/protocol/frame.h"
#include "broker/protocol/message.h"
#include "broker/protocol/outbox.h"
#include "sandbox/os/fd.h"

namespace gatehouse::server {

/// One request, as message.h describes it.
struct Request {
    std::int64_t id = 0;
    std::string verb;
    json::object with;
};

/// The broker's end of one client's socket. Sending never waits.
class Connection : public std::enable_shared_from_this<Connection> {
public:
    Connection(Loop& loop, Fd socket);

    /// Nothing once the client has gone or broken the framing, or after close().
    Task<std::optional<protocol::Frame>> receive();

    /// Reads a Message frame. One that is no request of ours is answered here.
    std::optional<Request> open(const protocol::Frame& frame);

    void send(std::string frame);
    void reply(std::int64_t id, Result<json::value> result);
    void notify(protocol::Notice notice, json::object with = {});

    /// Whether the client has kept up with what was sent.
    bool hasRoom() const;
    std::function<void()> onRoom;

    /// What the client has not taken yet is dropped.
    void close();

private:
    Task<> drain(std::shared_ptr<Connection> self);

    Loop& m_loop;
    Fd m_socket;
    Condition m_changed;
    Watch m_watch;
    protocol::FrameReader m_reader;
    protocol::Outbox m_outbox;
    bool m_draining = false;
    bool m_closed = false;
};

} // namespace gatehouse::server

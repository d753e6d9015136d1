#include "broker/server/connection.h"

#include <sys/socket.h>

namespace gatehouse::server {
namespace {

constexpr std::size_t kComfortableBacklog = 256 * 1024;
/// A client that is this far behind is not reading.
constexpr std::size_t kMaxBacklog = 4 * protocol::kMaxFrameBytes;

} // namespace

Connection::Connection(Loop& loop, Fd socket)
    : m_loop(loop),
      m_socket(std::move(socket)),
      m_changed(loop),
      m_watch(loop, m_socket.get(), m_changed),
      m_outbox(m_socket.get()) {}

Task<std::optional<protocol::Frame>> Connection::receive() {
    // Not a local: that would be part of every waiting task, and it is used up before any wait.
    static char buffer[64 * 1024];
    while (!m_closed) {
        auto frame = m_reader.next();
        if (!frame) break;
        if (*frame) co_return std::move(*frame);
        if (!m_watch.takeReadable()) {
            co_await m_changed.wait();
            continue;
        }
        const ssize_t count = ::recv(m_socket.get(), buffer, sizeof buffer, MSG_DONTWAIT);
        if (count == 0 || (count < 0 && errno != EAGAIN)) break;
        if (count > 0) m_reader.feed({buffer, static_cast<std::size_t>(count)});
    }
    close();
    co_return std::nullopt;
}

std::optional<Request> Connection::open(const protocol::Frame& frame) {
    auto message = parseObject(frame.bytes);
    const std::int64_t id = message ? integerAt(*message, "id").value_or(0) : 0;
    if (!message) {
        reply(id, Failure(message.error()));
    } else if (integerAt(*message, "v") != protocol::kWireVersion) {
        reply(id, fail("the running broker is Gatehouse {}, and this program is another version; run "
                       "`gatehouse stop` and try again",
                       protocol::productVersion()));
    } else {
        json::object* with = (*message)["with"].if_object();
        return Request{id, textAt(*message, "verb"), with ? std::move(*with) : json::object()};
    }
    return std::nullopt;
}

void Connection::send(std::string frame) {
    if (m_closed) return;
    m_outbox.add(std::move(frame));
    if (m_outbox.size() > kMaxBacklog || (!m_draining && !m_outbox.flush())) return close();
    if (!m_outbox.empty() && !std::exchange(m_draining, true)) m_loop.spawn(drain(shared_from_this()));
}

void Connection::reply(std::int64_t id, Result<json::value> result) {
    send(protocol::encodeFrame(protocol::makeReply(id, std::move(result))));
}

void Connection::notify(protocol::Notice notice, json::object with) {
    send(protocol::encodeFrame(protocol::makeNotice(notice, std::move(with))));
}

bool Connection::hasRoom() const {
    return m_outbox.size() < kComfortableBacklog;
}

void Connection::close() {
    if (std::exchange(m_closed, true)) return;
    ::shutdown(m_socket.get(), SHUT_RDWR);
    m_outbox = {};
    m_changed.notify();
}

Task<> Connection::drain([[maybe_unused]] std::shared_ptr<Connection> self) {
    while (!m_outbox.empty()) {
        if (!m_watch.takeWritable())
            co_await m_changed.wait();
        else if (!m_outbox.flush())
            close();
        if (hasRoom() && onRoom) onRoom();
    }
    m_draining = false;
}

} // namespace gatehouse::server

#include "broker/protocol/outbox.h"

#include <poll.h>
#include <sys/socket.h>
#include <unistd.h>

#include <climits>

namespace gatehouse::protocol {
namespace {

ssize_t writeWithoutWaiting(int fd, std::string_view bytes) {
    const ssize_t count = ::send(fd, bytes.data(), bytes.size(), MSG_DONTWAIT | MSG_NOSIGNAL);
    if (count >= 0 || errno != ENOTSOCK) return count;
    // A pipe that polls as writable is only sure to take PIPE_BUF bytes.
    pollfd room{fd, POLLOUT, 0};
    if (::poll(&room, 1, 0) > 0)
        return ::write(fd, bytes.data(), std::min<std::size_t>(bytes.size(), PIPE_BUF));
    errno = EAGAIN;
    return -1;
}

} // namespace

void Outbox::add(std::string bytes) {
    if (m_sent > size()) m_bytes.erase(0, std::exchange(m_sent, 0));
    if (m_bytes.empty())
        m_bytes = std::move(bytes);
    else
        m_bytes += bytes;
}

Result<> Outbox::flush() {
    while (!empty()) {
        const ssize_t count = writeWithoutWaiting(m_fd, std::string_view(m_bytes).substr(m_sent));
        if (count < 0 && (errno == EAGAIN || errno == EINTR)) return {};
        if (count < 0) return systemError("write", "the output");
        m_sent += static_cast<std::size_t>(count);
    }
    std::string().swap(m_bytes);
    m_sent = 0;
    return {};
}

} // namespace gatehouse::protocol

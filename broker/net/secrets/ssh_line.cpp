#include "broker/net/secrets/ssh_line.h"

#include "broker/net/secrets/ssh_messages.h"
#include "sandbox/os/files.h"

#include <sys/socket.h>
#include <sys/un.h>

namespace gatehouse::net::ssh {

Line::Line(Fd socket, Errand& errand)
    : m_socket(std::move(socket)), m_errand(errand), m_watch(errand.loop, m_socket.get(), errand.changed) {}

Task<std::optional<std::string>> Line::receive() {
    const auto start = co_await receiveExactly(kLengthBytes);
    const std::size_t length = start ? lengthIn(*start) : 0;
    if (length == 0 || length > kLargestMessage) co_return std::nullopt;
    co_return co_await receiveExactly(length);
}

Task<std::optional<std::string>> Line::receiveExactly(std::size_t count) {
    std::string bytes(count, '\0');
    for (std::size_t filled = 0; filled < count;) {
        // Waiting first gives the loop a turn, however fast a client sends.
        while (!m_errand.isCalledOff && !m_watch.takeReadable())
            co_await m_errand.changed.wait();
        if (m_errand.isCalledOff) co_return std::nullopt;
        const ssize_t got = ::recv(m_socket.get(), &bytes[filled], count - filled, 0);
        if (got == 0 || (got < 0 && errno != EAGAIN)) co_return std::nullopt;
        if (got > 0) filled += static_cast<std::size_t>(got);
    }
    co_return bytes;
}

Task<bool> Line::send(std::string_view message) {
    const std::string framed = withLength(message);
    std::string_view rest = framed;
    while (!rest.empty() && !m_errand.isCalledOff) {
        const ssize_t sent = ::send(m_socket.get(), rest.data(), rest.size(), MSG_NOSIGNAL);
        if (sent >= 0)
            rest.remove_prefix(static_cast<std::size_t>(sent));
        else if (errno != EAGAIN)
            break;
        else if (!m_watch.takeWritable())
            co_await m_errand.changed.wait();
    }
    const bool isAllSent = rest.empty();
    co_return isAllSent;
}

Result<Fd> connectToAgent(const std::string& path) {
    const Fd file = TRY(openFile(path, O_PATH));
    sockaddr_un address{.sun_family = AF_UNIX};
    pathOf(file).copy(address.sun_path, sizeof address.sun_path - 1);
    Fd socket = TRY(own(::socket(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC | SOCK_NONBLOCK, 0), "make a socket"));
    TRY(check(::connect(socket.get(), reinterpret_cast<const sockaddr*>(&address), sizeof address),
              "connect to", path));
    return socket;
}

} // namespace gatehouse::net::ssh

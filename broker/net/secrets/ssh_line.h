#pragma once

#include "broker/net/errand.h"
#include "sandbox/os/fd.h"

namespace gatehouse::net::ssh {

/// A socket that carries the agent protocol's messages. Every wait ends when the errand is called off.
class Line {
public:
    /// `socket` never blocks.
    Line(Fd socket, Errand& errand);

    /// Nothing once the other end has closed, or has announced a message that is empty or too large.
    Task<std::optional<std::string>> receive();
    Task<bool> send(std::string_view message);

private:
    Task<std::optional<std::string>> receiveExactly(std::size_t count);

    Fd m_socket;
    Errand& m_errand;
    Watch m_watch;
};

/// Connects without waiting, however long the path.
Result<Fd> connectToAgent(const std::string& path);

} // namespace gatehouse::net::ssh

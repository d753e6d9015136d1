#pragma once

#include "sandbox/os/error.h"

namespace gatehouse::protocol {

/// Bytes on their way to a descriptor whose reader may be slow. It never waits, and leaves the
/// descriptor's flags alone, since a standard stream shares them with other programs.
class Outbox {
public:
    Outbox() = default;
    explicit Outbox(int fd) : m_fd(fd) {}

    int fd() const { return m_fd; }
    bool empty() const { return size() == 0; }
    std::size_t size() const { return m_bytes.size() - m_sent; }

    void add(std::string bytes);

    /// Writes what the reader has room for. Poll fd() for POLLOUT while some is left.
    Result<> flush();

private:
    int m_fd = -1;
    std::string m_bytes;
    std::size_t m_sent = 0;
};

} // namespace gatehouse::protocol

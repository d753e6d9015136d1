#pragma once

#include "sandbox/os/error.h"

#include <unistd.h>

namespace gatehouse {

/// Owns one file descriptor.
class Fd {
public:
    Fd() = default;
    explicit Fd(int fd) noexcept : m_fd(fd) {}
    Fd(Fd&& from) noexcept : m_fd(from.release()) {}
    Fd& operator=(Fd&& from) noexcept {
        reset(from.release());
        return *this;
    }
    ~Fd() { reset(); }

    explicit operator bool() const noexcept { return m_fd >= 0; }
    int get() const noexcept { return m_fd; }
    int release() noexcept { return std::exchange(m_fd, -1); }
    void reset(int fd = -1) noexcept {
        if (const int old = std::exchange(m_fd, fd); old >= 0) ::close(old);
    }

private:
    int m_fd = -1;
};

/// Takes the descriptor that a system call returned, or reports its failure.
inline Result<Fd> own(long result, std::string_view operation, std::string_view object = {}) {
    if (result < 0) return systemError(operation, object);
    return Fd(static_cast<int>(result));
}

} // namespace gatehouse

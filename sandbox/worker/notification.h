#pragma once

#include "sandbox/os/fd.h"

#include <linux/seccomp.h>

#include <optional>

namespace gatehouse::sandbox {

/// One system call that waits for the supervisor. Another thread can change what its arguments point to,
/// so they never permit anything.
class Notification {
public:
    /// Nothing if the caller has gone.
    static std::optional<Notification> receive(const Fd& listener);

    int number() const { return m_call.data.nr; }
    pid_t thread() const { return static_cast<pid_t>(m_call.pid); }
    std::uint64_t argument(std::size_t index) const { return m_call.data.args[index]; }

    /// Up to `size` bytes from where an argument points. None if the process cannot be read, as the first one
    /// cannot before its exec.
    std::string bytesAt(std::size_t index, std::size_t size) const;
    std::string pathAt(std::size_t index) const;

    /// A copy of the descriptor that an argument names.
    Result<Fd> descriptorAt(std::size_t index) const;

    bool isWaiting() const;

    /// Whether the thread has a signal to handle, which cannot interrupt it while it waits for us.
    bool hasSignal() const;

    // Success proves that the process we read was still the one that asked.
    bool proceed() const;         ///< The kernel carries the call out.
    bool finish(int error) const; ///< It returns 0, or fails with this errno.

private:
    bool answer(seccomp_notif_resp response) const;

    int m_listener = -1;
    seccomp_notif m_call{};
};

/// Asks the kernel to switch straight between a notifying process and its supervisor (Linux 6.6).
void preferDirectWakeUps(const Fd& listener);

} // namespace gatehouse::sandbox

#pragma once

#include "sandbox/os/fd.h"

#include <poll.h>

#include <string>

namespace gatehouse::sandbox::gvisor {

/// Stands between a terminal's master and the broker, and does what gVisor's terminals leave out: the keys
/// that signal, the hang-up, and the end of the output.
class TerminalRelay {
public:
    /// One that has nothing to watch, for a call with no terminal.
    TerminalRelay() = default;
    TerminalRelay(Fd master, Fd socket, int device);

    pollfd masterWatch() const;
    pollfd socketWatch() const;

    /// Call when either has news.
    void pass();

    void signalForeground(int number) const;

    /// Once all processes have ended: passes on the last of what they printed, and closes.
    void finish();

private:
    void takeTyping();

    Fd m_master;
    Fd m_socket;
    int m_device = -1;
    std::string m_typed;
    std::string m_printed;
};

} // namespace gatehouse::sandbox::gvisor

#pragma once

#include "sandbox/os/fd.h"
#include "sandbox/os/terminal.h"

namespace gatehouse::sandbox {

/// A call's pseudo-terminal, from the sandbox's own /dev/pts. The supervisor leads its session, as a shell
/// would, since the kernel lets Ctrl-Z stop only a job that has such a parent.
class CommandTerminal {
public:
    static Result<CommandTerminal> open(const TerminalSpec& spec);

    /// In the command's process: puts it in the place of those streams that are to be a terminal.
    void connectStreams() const;

    /// Makes the command a job, in the foreground unless the person's terminal is shared.
    Result<> adopt(pid_t command) const;

    const Fd& device() const { return m_device; }

    /// The broker's end. Closing it is a hang-up.
    Fd takeMaster() { return std::move(m_master); }

    /// Sends the command a signal from the broker. SIGTTIN brings it to the foreground instead.
    void signal(pid_t command, int number);

    /// For a broker that cannot reach the master, as in a guest.
    void setSize(WindowSize size) const { resize(m_device.get(), size); }

    /// Whether a stop is news to the person's side, which will answer it with SIGCONT.
    bool noteStop() { return !std::exchange(m_isSuspended, true); }

private:
    TerminalSpec m_spec;
    Fd m_master;
    Fd m_device;
    bool m_isSuspended = false;
};

} // namespace gatehouse::sandbox

#include "sandbox/worker/terminal.h"

#include "sandbox/os/files.h"

#include <sys/ioctl.h>

#include <csignal>
#include <cstdlib>

namespace gatehouse::sandbox {

Result<CommandTerminal> CommandTerminal::open(const TerminalSpec& spec) {
    CommandTerminal terminal;
    terminal.m_spec = spec;
    terminal.m_master = TRY(openFile("/dev/ptmx", O_RDWR | O_NOCTTY));
    const int master = terminal.m_master.get();
    TRY(check(::unlockpt(master), "unlock a terminal"));
    constexpr int kFlags = O_RDWR | O_NOCTTY | O_CLOEXEC;
    int peer = ::ioctl(master, TIOCGPTPEER, kFlags);
    if (unsigned number = 0; peer < 0 && errno == ENOTTY && ::ioctl(master, TIOCGPTN, &number) == 0) // gVisor
        peer = ::open(fmt::format("/dev/pts/{}", number).c_str(), kFlags);
    terminal.m_device = TRY(own(peer, "open a terminal"));
    const int device = terminal.m_device.get();
    if (!spec.modes.empty()) TRY(setModes(device, spec.modes));
    resize(device, spec.size);

    TRY(check(::setsid(), "start a terminal's session"));
    TRY(check(::ioctl(device, TIOCSCTTY, 0), "take control of a terminal"));
    return terminal;
}

void CommandTerminal::connectStreams() const {
    for (const int stream : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO})
        if (m_spec.streams.at(stream)) ::dup2(m_device.get(), stream);
}

Result<> CommandTerminal::adopt(pid_t command) const {
    TRY(check(::setpgid(command, command), "make the command a job"));
    if (m_spec.isShared) return {};
    return check(::tcsetpgrp(m_device.get(), command), "give the command its terminal");
}

void CommandTerminal::signal(pid_t command, int number) {
    if (number == SIGTTIN) {
        if (::tcgetpgrp(m_device.get()) == ::getpgrp()) ::tcsetpgrp(m_device.get(), command);
        number = SIGCONT;
    }
    if (number == SIGTSTP || number == SIGCONT) m_isSuspended = number == SIGTSTP;
    ::kill(-command, number);
    // One that is stopped could not act on it.
    if (number == SIGHUP || number == SIGTERM) ::kill(-command, SIGCONT);
}

} // namespace gatehouse::sandbox

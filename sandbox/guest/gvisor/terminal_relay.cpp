#include "sandbox/guest/gvisor/terminal_relay.h"

#include "sandbox/os/files.h"

#include <termios.h>

#include <algorithm>
#include <csignal>

namespace gatehouse::sandbox::gvisor {
namespace {

constexpr std::pair<int, int> kSignalKeys[] = {{VINTR, SIGINT}, {VQUIT, SIGQUIT}, {VSUSP, SIGTSTP}};

/// Empty if there is nothing yet, and nothing at the end.
std::optional<std::string> readWhatIsThere(const Fd& source) {
    char buffer[16 * 1024];
    const ssize_t count = ::read(source.get(), buffer, sizeof buffer);
    if (count > 0) return std::string(buffer, static_cast<std::size_t>(count));
    return count < 0 && (errno == EAGAIN || errno == EINTR) ? std::optional(std::string()) : std::nullopt;
}

void writeWhatFits(const Fd& sink, std::string& bytes) {
    if (bytes.empty()) return;
    const ssize_t count = ::write(sink.get(), bytes.data(), bytes.size());
    if (count >= 0)
        bytes.erase(0, static_cast<std::size_t>(count));
    else if (errno != EAGAIN && errno != EINTR)
        bytes.clear();
}

pollfd watchOf(const Fd& end, const std::string& fromIt, const std::string& forIt) {
    const auto events = static_cast<short>((fromIt.empty() ? POLLIN : 0) | (forIt.empty() ? 0 : POLLOUT));
    return {events ? end.get() : -1, events, 0};
}

} // namespace

TerminalRelay::TerminalRelay(Fd master, Fd socket, int device)
    : m_master(std::move(master)), m_socket(std::move(socket)), m_device(device) {
    for (const Fd* end : {&m_master, &m_socket})
        ::fcntl(end->get(), F_SETFL, O_NONBLOCK);
}

pollfd TerminalRelay::masterWatch() const {
    return watchOf(m_master, m_printed, m_typed);
}

pollfd TerminalRelay::socketWatch() const {
    return watchOf(m_socket, m_typed, m_printed);
}

void TerminalRelay::pass() {
    if (m_socket && m_typed.empty()) takeTyping();
    writeWhatFits(m_master, m_typed);
    if (m_printed.empty()) m_printed = readWhatIsThere(m_master).value_or("");
    writeWhatFits(m_socket, m_printed);
}

void TerminalRelay::takeTyping() {
    const auto typed = readWhatIsThere(m_socket);
    if (!typed) {
        m_socket.reset();
        signalForeground(SIGHUP);
        return signalForeground(SIGCONT);
    }
    termios modes{};
    if (typed->empty() || ::tcgetattr(m_device, &modes) != 0) return;
    for (const char byte : *typed) {
        const auto* key = std::ranges::find(kSignalKeys, static_cast<cc_t>(byte),
                                            [&](const auto& entry) { return modes.c_cc[entry.first]; });
        if (!(modes.c_lflag & ISIG) || byte == _POSIX_VDISABLE || key == std::end(kSignalKeys)) {
            m_typed += byte;
            continue;
        }
        if (modes.c_lflag & ECHO) m_printed += {'^', static_cast<char>(byte ^ '@')};
        signalForeground(key->second);
    }
}

void TerminalRelay::signalForeground(int number) const {
    if (const pid_t job = ::tcgetpgrp(m_device); job > 1) ::kill(-job, number);
}

void TerminalRelay::finish() {
    while (m_socket && writeAll(m_socket.get(), m_printed)) {
        m_printed = readWhatIsThere(m_master).value_or("");
        if (m_printed.empty()) break;
    }
    m_socket.reset();
}

} // namespace gatehouse::sandbox::gvisor

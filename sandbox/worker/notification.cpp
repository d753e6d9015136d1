#include "sandbox/worker/notification.h"

#include "sandbox/os/files.h"

#include <sys/ioctl.h>
#include <sys/syscall.h>
#include <sys/uio.h>

#include <algorithm>
#include <bit>
#include <climits>

namespace gatehouse::sandbox {
namespace {

std::string statusOfThread(pid_t thread) {
    return readFile(fmt::format("/proc/{}/status", thread), 64 * 1024).value_or("");
}

/// The kernel escapes line breaks in a process's name, so only a real field starts a line.
std::uint64_t statusField(const std::string& status, std::string_view name, int base) {
    const std::string label = fmt::format("\n{}:", name);
    const std::size_t start = status.find(label);
    return start == std::string::npos ? 0 : std::strtoull(&status[start + label.size()], nullptr, base);
}

} // namespace

std::optional<Notification> Notification::receive(const Fd& listener) {
    Notification notification;
    notification.m_listener = listener.get();
    if (::ioctl(listener.get(), SECCOMP_IOCTL_NOTIF_RECV, &notification.m_call) != 0) return std::nullopt;
    return notification;
}

std::string Notification::bytesAt(std::size_t index, std::size_t size) const {
    std::string bytes(size, '\0');
    const iovec here{bytes.data(), size};
    const iovec there{std::bit_cast<void*>(argument(index)), size};
    bytes.resize(std::max<ssize_t>(::process_vm_readv(thread(), &here, 1, &there, 1, 0), 0));
    return bytes;
}

std::string Notification::pathAt(std::size_t index) const {
    const std::string bytes = bytesAt(index, PATH_MAX);
    return bytes.substr(0, bytes.find('\0'));
}

Result<Fd> Notification::descriptorAt(std::size_t index) const {
    auto process = own(::syscall(SYS_pidfd_open, thread(), 0), "name the process");
    if (!process) // only a process's first thread has its id
        process = own(::syscall(SYS_pidfd_open, statusField(statusOfThread(thread()), "Tgid", 10), 0),
                      "name the process");
    if (!process || !isWaiting()) return fail("the process has gone");
    return own(::syscall(SYS_pidfd_getfd, process->get(), static_cast<int>(argument(index)), 0),
               "borrow a descriptor");
}

bool Notification::isWaiting() const {
    return ::ioctl(m_listener, SECCOMP_IOCTL_NOTIF_ID_VALID, &m_call.id) == 0;
}

bool Notification::hasSignal() const {
    const std::string status = statusOfThread(thread());
    const auto mask = [&](std::string_view name) { return statusField(status, name, 16); };
    return ((mask("SigPnd") | mask("ShdPnd")) & ~mask("SigBlk")) != 0;
}

bool Notification::proceed() const {
    return answer({.flags = SECCOMP_USER_NOTIF_FLAG_CONTINUE});
}

bool Notification::finish(int error) const {
    return answer({.error = -error});
}

bool Notification::answer(seccomp_notif_resp response) const {
    response.id = m_call.id;
    return ::ioctl(m_listener, SECCOMP_IOCTL_NOTIF_SEND, &response) == 0;
}

void preferDirectWakeUps(const Fd& listener) {
    constexpr unsigned long kSetFlags = SECCOMP_IOW(4, __u64);
    constexpr unsigned long kSyncWakeUp = 1;
    ::ioctl(listener.get(), kSetFlags, kSyncWakeUp);
}

} // namespace gatehouse::sandbox

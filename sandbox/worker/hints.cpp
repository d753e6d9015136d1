#include "sandbox/worker/hints.h"

#include "sandbox/worker/seccomp.h"

#include <linux/seccomp.h>
#include <sys/ioctl.h>
#include <sys/syscall.h>
#include <sys/uio.h>

#include <algorithm>
#include <bit>

namespace gatehouse::sandbox {
namespace {

constexpr std::size_t kMaxNoted = 64;
constexpr std::size_t kLongestNotedPath = 256;

void noteOnce(std::vector<std::string>& list, std::string item) {
    if (!item.empty() && list.size() < kMaxNoted && std::ranges::find(list, item) == list.end())
        list.push_back(std::move(item));
}

/// Empty if the process cannot be read, as the first one cannot before its exec.
std::string textInProcess(const seccomp_notif& call, std::uint64_t address) {
    char text[kLongestNotedPath + 1]{};
    const iovec here{text, kLongestNotedPath};
    const iovec there{std::bit_cast<void*>(address), kLongestNotedPath};
    ::process_vm_readv(static_cast<pid_t>(call.pid), &here, 1, &there, 1, 0);
    return text;
}

} // namespace

void answerNotification(const Fd& listener, Report& report) {
    seccomp_notif call{};
    if (::ioctl(listener.get(), SECCOMP_IOCTL_NOTIF_RECV, &call) != 0) return;
    seccomp_notif_resp answer{.id = call.id};
    std::string program;
    if (call.data.nr == SYS_execve || call.data.nr == SYS_execveat) {
        program = textInProcess(call, call.data.args[call.data.nr == SYS_execve ? 0 : 1]);
        answer.flags = SECCOMP_USER_NOTIF_FLAG_CONTINUE;
    } else {
        noteOnce(report.refusedSystemCalls, systemCallName(call.data.nr));
        answer.error = -EPERM;
    }
    // Success proves that the process we read was still the one that asked.
    if (::ioctl(listener.get(), SECCOMP_IOCTL_NOTIF_SEND, &answer) != 0) return;
    // A search along PATH tries many places that hold nothing.
    if (!program.starts_with('/') || ::access(program.c_str(), X_OK) == 0)
        noteOnce(report.programs, std::move(program));
}

void preferDirectWakeUps(const Fd& listener) {
    constexpr unsigned long kSetFlags = SECCOMP_IOW(4, __u64);
    constexpr unsigned long kSyncWakeUp = 1;
    ::ioctl(listener.get(), kSetFlags, kSyncWakeUp);
}

} // namespace gatehouse::sandbox

#include "sandbox/worker/hints.h"

#include "sandbox/worker/renames.h"
#include "sandbox/worker/seccomp.h"

#include <fcntl.h>
#include <linux/seccomp.h>
#include <sys/ioctl.h>
#include <sys/syscall.h>
#include <sys/uio.h>

#include <algorithm>
#include <bit>
#include <climits>
#include <cstdio>
#include <cstring>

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
    char text[PATH_MAX];
    const iovec here{text, sizeof text};
    const iovec there{std::bit_cast<void*>(address), sizeof text};
    const ssize_t size = ::process_vm_readv(static_cast<pid_t>(call.pid), &here, 1, &there, 1, 0);
    return {text, ::strnlen(text, std::max<ssize_t>(size, 0))};
}

/// Newer architectures lack it.
bool isOldestRename([[maybe_unused]] int number) {
#ifdef SYS_rename
    return number == SYS_rename;
#else
    return false;
#endif
}

bool isRename(int number) {
    return isOldestRename(number) || number == SYS_renameat || number == SYS_renameat2;
}

int helpRename(const Fd& listener, const seccomp_notif& call) {
    const auto& arguments = call.data.args;
    const auto pathNumber = [&](std::size_t index) -> CallersPath {
        const auto thread = static_cast<pid_t>(call.pid);
        if (isOldestRename(call.data.nr)) return {thread, AT_FDCWD, textInProcess(call, arguments[index])};
        return {thread, static_cast<int>(arguments[2 * index]),
                textInProcess(call, arguments[2 * index + 1])};
    };
    const unsigned flags = call.data.nr == SYS_renameat2 ? static_cast<unsigned>(arguments[4]) : 0;
    const CallersPath from = pathNumber(0);
    if (flags != RENAME_EXCHANGE && !from.isFolder()) return 0;
    return prepareRename(from, pathNumber(1), flags, [&] {
        return ::ioctl(listener.get(), SECCOMP_IOCTL_NOTIF_ID_VALID, &call.id) == 0;
    });
}

} // namespace

void answerNotification(const Fd& listener, Report& report) {
    seccomp_notif call{};
    if (::ioctl(listener.get(), SECCOMP_IOCTL_NOTIF_RECV, &call) != 0) return;
    seccomp_notif_resp answer{.id = call.id};
    std::string program;
    if (call.data.nr == SYS_execve || call.data.nr == SYS_execveat) {
        program = textInProcess(call, call.data.args[call.data.nr == SYS_execve ? 0 : 1])
                      .substr(0, kLongestNotedPath);
        answer.flags = SECCOMP_USER_NOTIF_FLAG_CONTINUE;
    } else if (isRename(call.data.nr)) {
        answer.error = -helpRename(listener, call);
        if (answer.error == 0) answer.flags = SECCOMP_USER_NOTIF_FLAG_CONTINUE;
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

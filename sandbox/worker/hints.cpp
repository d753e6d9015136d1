#include "sandbox/worker/hints.h"

#include "sandbox/worker/renames.h"
#include "sandbox/worker/seccomp.h"

#include <fcntl.h>
#include <sys/syscall.h>

#include <algorithm>
#include <cstdio>

namespace gatehouse::sandbox {
namespace {

constexpr std::size_t kMaxNoted = 64;
constexpr std::size_t kLongestNotedPath = 256;

void noteOnce(std::vector<std::string>& list, std::string item) {
    if (!item.empty() && list.size() < kMaxNoted && std::ranges::find(list, item) == list.end())
        list.push_back(std::move(item));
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

void helpRename(const Notification& call) {
    const auto pathNumber = [&](std::size_t index) -> CallersPath {
        if (isOldestRename(call.number())) return {call.thread(), AT_FDCWD, call.pathAt(index)};
        return {call.thread(), static_cast<int>(call.argument(2 * index)), call.pathAt(2 * index + 1)};
    };
    const unsigned flags = call.number() == SYS_renameat2 ? static_cast<unsigned>(call.argument(4)) : 0;
    const CallersPath from = pathNumber(0);
    const bool mayNeedHelp = flags == RENAME_EXCHANGE || from.isFolder();
    if (const int error =
            mayNeedHelp ? prepareRename(from, pathNumber(1), flags, [&] { return call.isWaiting(); }) : 0)
        call.finish(error);
    else
        call.proceed();
}

void noteProgram(const Notification& call, Report& report) {
    std::string program = call.pathAt(call.number() == SYS_execve ? 0 : 1).substr(0, kLongestNotedPath);
    // A search along PATH tries many places that hold nothing.
    if (call.proceed() && (!program.starts_with('/') || ::access(program.c_str(), X_OK) == 0))
        noteOnce(report.programs, std::move(program));
}

} // namespace

void answerNotification(const Fd& listener, Connections& connections, Report& report) {
    const auto call = Notification::receive(listener);
    if (!call) return;
    const int number = call->number();
    if (number == SYS_execve || number == SYS_execveat) return noteProgram(*call, report);
    if (isRename(number)) return helpRename(*call);
    if (number == SYS_connect) return connections.connect(*call);
    if (number == SYS_listen) return connections.listen(*call);
    noteOnce(report.refusedSystemCalls, systemCallName(number));
    call->finish(EPERM);
}

} // namespace gatehouse::sandbox

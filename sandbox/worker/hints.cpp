#include "sandbox/worker/hints.h"

#include "sandbox/worker/renames.h"
#include "sandbox/worker/seccomp.h"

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

void helpRename(const Notification& call, const FileCall& meant) {
    const auto pathIn = [&](PathArgument path) -> CallersPath {
        return {call.thread(), path.folderIn(call), call.pathAt(path.text)};
    };
    const unsigned flags = call.number() == SYS_renameat2 ? static_cast<unsigned>(call.argument(4)) : 0;
    const CallersPath from = pathIn(meant.path);
    const bool mayNeedHelp = flags == RENAME_EXCHANGE || from.isFolder();
    if (const int error =
            mayNeedHelp ? prepareRename(from, pathIn(meant.to), flags, [&] { return call.isWaiting(); }) : 0)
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

void answerNotification(const Fd& listener, Connections& connections, Lookout& lookout, Report& report) {
    const auto call = Notification::receive(listener);
    if (!call) return;
    const int number = call->number();
    if (const auto meant = readFileCall(*call)) {
        lookout.see(*call, *meant);
        if (meant->how == Handling::Exec) return noteProgram(*call, report);
        if (meant->how == Handling::Rename) return helpRename(*call, *meant);
        call->proceed();
        return;
    }
    if (number == SYS_connect) return connections.connect(*call);
    if (number == SYS_listen) return connections.listen(*call);
    noteOnce(report.refusedSystemCalls, systemCallName(number));
    call->finish(EPERM);
}

void answerEngine(const Fd& listener) {
    const auto call = Notification::receive(listener);
    if (!call) return;
    if (const auto meant = readFileCall(*call); meant && meant->how == Handling::Rename)
        return helpRename(*call, *meant);
    call->finish(EPERM);
}

} // namespace gatehouse::sandbox

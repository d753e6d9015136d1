#include "broker/server/peer.h"

#include "sandbox/account.h"
#include "sandbox/os/files.h"
#include "sandbox/os/process.h"

#include <sys/socket.h>

namespace gatehouse::server {
namespace {

const std::string& userName() {
    static const std::string kName = sandbox::sandboxAccount({}).name;
    return kName;
}

Result<pid_t> peerOfSameUser(const Fd& socket) {
    ucred peer{};
    socklen_t size = sizeof peer;
    TRY(check(::getsockopt(socket.get(), SOL_SOCKET, SO_PEERCRED, &peer, &size), "identify a client"));
    if (peer.uid != ::geteuid()) return refuse("this broker serves another user");
    return peer.pid;
}

/// Whether the process that connected has ended, so that its id may now be another's. Linux 6.5 can tell.
bool peerHasEnded(const Fd& socket) {
    constexpr int kPeerPidfd = 77;
    int descriptor = -1;
    socklen_t size = sizeof descriptor;
    if (::getsockopt(socket.get(), SOL_SOCKET, kPeerPidfd, &descriptor, &size) != 0)
        return errno != ENOPROTOOPT;
    return waitReadable(Fd(descriptor).get(), {});
}

} // namespace

Result<consent::Person> identifyUser(const Fd& socket) {
    TRY(peerOfSameUser(socket));
    return consent::Person{userName()};
}

Result<consent::Person> identifyPerson(const Fd& socket) {
    const std::string process = fmt::format("/proc/{}", TRY(peerOfSameUser(socket)));
    const auto theirs = readLink(AT_FDCWD, process + "/ns/user");
    const auto ours = readLink(AT_FDCWD, "/proc/self/ns/user");
    std::string program = readLink(AT_FDCWD, process + "/exe").value_or("");
    // A kernel without user namespaces has neither link, and no sandbox either.
    if (theirs.value_or("") != ours.value_or("") || program.empty() || peerHasEnded(socket))
        return refuse("a program in a sandbox or container cannot control Gatehouse; run this outside it");
    // An upgrade replaces the file of a console that is still running.
    if (constexpr std::string_view kGone = " (deleted)"; program.ends_with(kGone))
        program.resize(program.size() - kGone.size());
    return consent::Person{userName(), std::move(program)};
}

} // namespace gatehouse::server

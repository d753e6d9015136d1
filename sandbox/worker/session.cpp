#include "sandbox/worker/session.h"

#include "sandbox/account.h"
#include "sandbox/os/datagram.h"
#include "sandbox/os/files.h"
#include "sandbox/worker/loopback.h"
#include "sandbox/worker/mounts.h"
#include "sandbox/worker/privileges.h"
#include "sandbox/worker/root.h"

#include <sched.h>
#include <sys/mount.h>
#include <sys/prctl.h>

namespace gatehouse::sandbox {
namespace {

/// The user namespace comes first, since it gives the right to enter the others.
constexpr const char* kSessionNamespaces[] = {"user", "mnt", "net", "uts"};

/// One tmpfs of a quarter of the machine's memory holds the session's /tmp and /dev/shm.
Result<> mountSessionStorage() {
    const std::string folder = fmt::format("{}/session", kWorkbench);
    TRY(makePrivateFolders(folder));
    return check(::mount("gatehouse", folder.c_str(), "tmpfs", MS_NOSUID | MS_NODEV, "mode=0700,size=25%"),
                 "mount the session's /tmp");
}

/// Gives its name service's socket, and then its namespaces.
Result<std::vector<Fd>> createSession() {
    TRY(enterNewNamespaces(CLONE_NEWNS | CLONE_NEWNET | CLONE_NEWUTS));
    TRY(openWorkbench());
    TRY(mountSessionStorage());

    TRY(check(::sethostname(kSandboxHostName.data(), kSandboxHostName.size()), "name the sandbox"));
    std::vector<Fd> made;
    made.push_back(TRY(raiseLoopback()));
    for (const char* kind : kSessionNamespaces)
        made.push_back(TRY(openFile(fmt::format("/proc/self/ns/{}", kind), O_RDONLY)));
    return made;
}

/// Joins the session, or creates it and returns what it has. Either way our mounts are then our own.
Result<std::vector<Fd>> enterSession(const std::vector<Fd>& existing) {
    std::vector<Fd> created = existing.empty() ? TRY(createSession()) : std::vector<Fd>();
    for (const Fd& space : existing)
        TRY(check(::setns(space.get(), 0), "join the session's namespaces"));
    // Keeps our descriptors and memory from other processes of the user, and from the calls we fork.
    TRY(check(::prctl(PR_SET_DUMPABLE, 0), "protect the worker"));
    TRY(check(::unshare(CLONE_NEWNS), "copy the session's mounts"));
    return created;
}

} // namespace

Result<ViewSpec> buildView(const Channel& broker) {
    Parcel request = TRY(broker.receive());
    ViewSpec spec = readViewSpec(request.body);
    const auto firstStaged = request.descriptors.begin() + integerAt(request.body, "namespaces").value_or(0);
    std::vector<Fd> staged(std::make_move_iterator(firstStaged),
                           std::make_move_iterator(request.descriptors.end()));
    request.descriptors.erase(firstStaged, request.descriptors.end());

    // Only root can lend root's files, and only inside its own namespaces can anyone else mount.
    const bool asRoot = isMachineRoot();
    std::vector<Fd> handed = asRoot ? std::vector<Fd>() : TRY(enterSession(request.descriptors));
    std::vector<Source> sources = TRY(gatherSources(spec, std::move(staged)));
    if (asRoot) {
        TRY(leaveRoot());
        handed = TRY(enterSession(request.descriptors));
    }

    BuiltRoot root = TRY(enterNewRoot(spec, std::move(sources)));
    const json::object built{{"session", handed.size()}, {"omitted", toJson(root.omitted)}};
    for (Fd& control : root.sealed)
        handed.push_back(std::move(control));
    TRY(broker.send(built, numbersOf(handed)));
    return spec;
}

} // namespace gatehouse::sandbox

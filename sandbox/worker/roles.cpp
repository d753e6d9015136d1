#include "sandbox/worker/roles.h"

#include "sandbox/os/files.h"

namespace gatehouse::sandbox {
namespace {

PathKind kindAt(const std::string& path) {
    struct stat status{};
    if (::lstat(path.c_str(), &status) != 0) return PathKind::Missing;
    if (S_ISDIR(status.st_mode)) return PathKind::Folder;
    return S_ISREG(status.st_mode) ? PathKind::File : PathKind::Other;
}

Result<> probePath(const Channel& broker) {
    const Parcel request = TRY(broker.receive());
    const std::string real = TRY(resolveLinks(textAt(request.body, "path")));
    return broker.send({{"path", real}, {"kind", nameOf(kindAt(real))}});
}

Result<> play(Role role, const Channel& broker) {
    switch (role) {
    case Role::Keeper: return keepOverlay(broker);
    case Role::Launcher: return launchCalls(broker);
    case Role::Outside: return runOutside(broker);
    case Role::Probe: return probePath(broker);
    }
    std::unreachable();
}

} // namespace

int runWorker(Role role, const Channel& broker) {
    ::umask(022);
    const auto played = play(role, broker);
    if (played || played.error().code == EPIPE) return 0;
    broker.sendError(played.error());
    return 1;
}

} // namespace gatehouse::sandbox

#include "sandbox/worker/roles.h"

#include "sandbox/filters.h"
#include "sandbox/os/files.h"
#include "sandbox/worker/lookup.h"
#include "sandbox/worker/seccomp.h"

namespace gatehouse::sandbox {
namespace {

PathKind kindAt(const std::string& path) {
    struct stat status{};
    if (::lstat(path.c_str(), &status) != 0) return PathKind::Missing;
    if (S_ISDIR(status.st_mode)) return PathKind::Folder;
    return S_ISREG(status.st_mode) ? PathKind::File : PathKind::Other;
}

json::object placeAt(const std::string& path, PathKind kind) {
    return {{"path", path}, {"kind", nameOf(kind)}};
}

Result<json::object> probeQuietly(const std::vector<std::string>& paths) {
    const Fd root = TRY(openFile("/", O_PATH));
    json::array places;
    places.reserve(paths.size());
    for (const std::string& path : paths) {
        const Destination found = lookUpQuietly(root, path);
        const bool isThere = found.error == 0 && !found.path.empty();
        places.push_back(placeAt(found.path.empty() ? path : found.path,
                                 isThere ? kindAt(found.path) : PathKind::Missing));
    }
    return json::object{{"places", std::move(places)}};
}

/// The programs as the kernel would get them, by name.
Result<json::object> showFilters(const std::vector<std::string>& names) {
    json::object programs;
    for (const std::string& name : names) {
        const auto filter = fromName<Filter>(name);
        if (!filter) return fail("there is no filter {}", name);
        programs[name] = SeccompFilter(*filter).bytes();
    }
    return json::object{{"filters", std::move(programs)}};
}

Result<> probePath(const Channel& broker) {
    const Parcel request = TRY(broker.receive());
    if (request.body.contains("filters"))
        return broker.send(TRY(showFilters(textsAt(request.body, "filters"))));
    if (request.body.contains("paths")) return broker.send(TRY(probeQuietly(textsAt(request.body, "paths"))));
    const std::string real = TRY(resolveLinks(textAt(request.body, "path")));
    return broker.send(placeAt(real, kindAt(real)));
}

Result<> play(Role role, const Channel& broker) {
    switch (role) {
    case Role::Keeper: return keepOverlay(broker);
    case Role::Launcher: return launchCalls(broker);
    case Role::Engine: return keepEngine(broker);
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

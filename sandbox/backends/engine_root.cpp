#include "sandbox/backends/engine_root.h"

#include "sandbox/os/paths.h"

#include <algorithm>

namespace gatehouse::sandbox {

ViewSpec rootOfEngine(const Provisions& provisions, const std::string& guestProgram,
                      const std::vector<std::string>& system, GeneratedFiles files) {
    ViewSpec root{.mounts = provisions.mounts, .files = std::move(files), .devices = provisions.devices};
    for (const std::string& path : system)
        root.mounts.push_back({MountKind::System, path, path});
    root.mounts.push_back({MountKind::Owned, kGuestProgram, guestProgram});
    root.mounts.push_back({MountKind::Session, "/tmp", "engine"});
    root.files[joinPath(kViewsFolder, "none")] = "";
    std::ranges::stable_sort(root.mounts, {}, &Mount::path);
    return root;
}

} // namespace gatehouse::sandbox

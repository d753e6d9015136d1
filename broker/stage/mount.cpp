#include "broker/stage/mount.h"

#include "broker/protocol/home.h"
#include "sandbox/os/paths.h"

#include <sys/stat.h>

#include <algorithm>

namespace gatehouse::stage {

Identity identityOf(const std::string& path) {
    struct stat status{};
    return ::lstat(path.c_str(), &status) == 0 ? Identity{status.st_dev, status.st_ino} : Identity{};
}

std::vector<std::string> sharedMask(const Claims& oldestFirst, const std::vector<std::string>& present) {
    std::set<std::string> mask;
    for (const auto& claim : oldestFirst) {
        if (claim->rules != oldestFirst.back()->rules) continue;
        mask.insert(claim->masked.begin(), claim->masked.end());
        std::ranges::set_intersection(claim->hidden, present, std::inserter(mask, mask.end()));
    }
    return {mask.begin(), mask.end()};
}

bool Mount::isLost() const {
    return m_overlay && (!m_overlay->isAlive() || identityOf(m_folder) != m_mounted);
}

bool Mount::coveredFileWasReplaced() const {
    return std::ranges::any_of(m_covered, [&](const auto& entry) {
        return identityOf(joinPath(m_folder, entry.first)) != entry.second;
    });
}

Result<const sandbox::Overlay*> Mount::overlay() {
    if (m_overlay) return &*m_overlay;
    m_mounted = identityOf(m_folder);
    m_overlay =
        TRY(sandbox::Overlay::mount(protocol::programPath(protocol::Program::Worker), m_folder, m_store));
    ++m_generation;
    return &*m_overlay;
}

Result<Generation> Mount::serve(const Claims& oldestFirst) {
    const sandbox::Overlay& mounted = *TRY(overlay());
    for (const std::string& path : oldestFirst.back()->covered)
        if (!m_covered.contains(path)) m_covered[path] = identityOf(joinPath(m_folder, path));
    std::vector<std::string> mask = sharedMask(oldestFirst, m_masked);
    if (mask == m_masked) return m_generation;

    if (!std::ranges::includes(mask, m_masked)) ++m_generation;
    // After a failure the mask is in between, so the next call must set it whatever it wants.
    m_masked = {""};
    TRY(mounted.hide(mask));
    TRY(mounted.refresh());
    m_masked = std::move(mask);
    return m_generation;
}

Result<> Mount::refresh() const {
    return m_overlay ? m_overlay->refresh() : Result<>();
}

void Mount::unmount() {
    m_overlay.reset();
    m_masked.clear();
    m_covered.clear();
}

} // namespace gatehouse::stage

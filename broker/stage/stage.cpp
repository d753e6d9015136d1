#include "broker/stage/stage.h"

#include "sandbox/os/paths.h"

#include <sys/stat.h>

#include <algorithm>
#include <set>

namespace gatehouse::stage {

Identity identityOf(const std::string& path) {
    struct stat status{};
    return ::lstat(path.c_str(), &status) == 0 ? Identity{status.st_dev, status.st_ino} : Identity{};
}

std::vector<std::string> sharedMask(const std::vector<std::shared_ptr<const Claim>>& oldestFirst,
                                    const std::vector<std::string>& present) {
    std::set<std::string> mask;
    for (const auto& claim : oldestFirst) {
        if (claim->rules != oldestFirst.back()->rules) continue;
        mask.insert(claim->masked.begin(), claim->masked.end());
        std::ranges::set_intersection(claim->hidden, present, std::inserter(mask, mask.end()));
    }
    return {mask.begin(), mask.end()};
}

Result<Stage::Generation> Stage::prepare(const std::shared_ptr<const Claim>& claim) {
    const std::lock_guard lock(m_mutex);
    std::vector<std::shared_ptr<const Claim>> claims;
    m_claims.remove_if([&](const auto& weak) {
        auto held = weak.lock();
        if (!held || held == claim) return true;
        claims.push_back(std::move(held));
        return false;
    });
    if (!m_overlay || !m_overlay->isAlive() || identityOf(m_key.folder) != m_mounted) {
        if (m_overlay && !claims.empty())
            return fail("{} was replaced, or its stage was lost, while commands were running in it; stop "
                        "them and try again",
                        m_key.folder);
        TRY(mount());
    } else if (claims.empty() && coveredFileWasReplaced()) {
        TRY(mount());
    }
    m_claims.push_back(claim);
    claims.push_back(claim);
    for (const std::string& path : claim->covered)
        if (!m_covered.contains(path)) m_covered[path] = identityOf(joinPath(m_key.folder, path));
    TRY(mask(sharedMask(claims, m_masked)));
    TRY(m_overlay->refresh());
    return m_generation;
}

Result<Fd> Stage::lend(const std::string& relative, sandbox::Loan loan) {
    const std::lock_guard lock(m_mutex);
    if (!m_overlay) return fail("the stage of {} is not mounted", m_key.folder);
    return m_overlay->lend(relative, loan);
}

Result<> Stage::mask(std::vector<std::string> paths) {
    if (paths == m_masked) return {};
    if (!std::ranges::includes(paths, m_masked)) ++m_generation;
    // After a failure the mask is in between, so the next call must set it whatever it wants.
    m_masked = {""};
    TRY(m_overlay->hide(paths));
    m_masked = std::move(paths);
    return {};
}

/// An overlay does not look again at a path that has a mount on it, so only a new one shows the new file.
bool Stage::coveredFileWasReplaced() const {
    return std::ranges::any_of(m_covered, [&](const auto& entry) {
        return identityOf(joinPath(m_key.folder, entry.first)) != entry.second;
    });
}

/// Idle sessions may still hold the old mount, but by its generation they never use it again.
Result<> Stage::mount() {
    m_overlay.reset();
    m_masked.clear();
    m_covered.clear();
    m_mounted = identityOf(m_key.folder);
    if (m_mounted == Identity{}) return fail("the folder {} no longer exists", m_key.folder);
    const std::string store = TRY(openStore(m_home, m_key));
    m_overlay =
        TRY(sandbox::Overlay::mount(protocol::programPath(protocol::Program::Worker), m_key.folder, store));
    ++m_generation;
    return {};
}

} // namespace gatehouse::stage

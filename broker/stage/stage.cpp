#include "broker/stage/stage.h"

#include "sandbox/os/paths.h"

#include <sys/stat.h>

#include <algorithm>
#include <set>

namespace gatehouse::stage {
namespace {

bool wasOpenedTo(const Claim& claim, const std::string& path) {
    const auto touches = [&](const std::string& opened) {
        return opened.empty() || isWithin(opened, path) || isWithin(path, opened);
    };
    return std::ranges::any_of(claim.opened, touches) && !std::ranges::binary_search(claim.hidden, path);
}

} // namespace

Identity identityOf(const std::string& path) {
    struct stat status{};
    return ::lstat(path.c_str(), &status) == 0 ? Identity{status.st_dev, status.st_ino} : Identity{};
}

std::vector<std::string> sharedMask(const std::vector<std::shared_ptr<const Claim>>& oldestFirst) {
    std::set<std::string> hidden;
    for (const auto& claim : oldestFirst)
        if (claim->rules == oldestFirst.back()->rules)
            hidden.insert(claim->hidden.begin(), claim->hidden.end());
    for (const auto& claim : oldestFirst)
        if (claim->rules == oldestFirst.back()->rules)
            std::erase_if(hidden, [&](const std::string& path) { return wasOpenedTo(*claim, path); });
    return {hidden.begin(), hidden.end()};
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
            return fail("{} was replaced, or its stage was lost, while commands were running in it; "
                        "stop them and try again",
                        m_key.folder);
        TRY(mount());
    }
    m_claims.push_back(claim);
    claims.push_back(claim);

    if (auto hidden = sharedMask(claims); hidden != m_hidden) {
        // After a failure the mask is in between, so the next call must set it whatever it wants.
        m_hidden = {""};
        TRY(m_overlay->hide(hidden));
        m_hidden = std::move(hidden);
    }
    TRY(m_overlay->refresh());
    return m_generation;
}

Result<Fd> Stage::lend(const std::string& relative, sandbox::IfMissing ifMissing) {
    const std::lock_guard lock(m_mutex);
    if (!m_overlay) return fail("the stage of {} is not mounted", m_key.folder);
    return m_overlay->lend(relative, ifMissing);
}

Result<> Stage::mount() {
    m_overlay.reset();
    m_hidden.clear();
    m_mounted = identityOf(m_key.folder);
    if (m_mounted == Identity{}) return fail("the folder {} no longer exists", m_key.folder);
    const std::string store = TRY(openStore(m_home, m_key));
    m_overlay =
        TRY(sandbox::Overlay::mount(protocol::programPath(protocol::Program::Worker), m_key.folder, store));
    ++m_generation;
    return {};
}

} // namespace gatehouse::stage

#pragma once

#include "broker/stage/store.h"
#include "sandbox/overlay.h"

#include <list>
#include <memory>
#include <mutex>

namespace gatehouse::stage {

/// Tells a file or folder from another that has taken its name. Zero where there is none.
struct Identity {
    dev_t device = 0;
    ino_t inode = 0;
    bool operator==(const Identity&) const = default;
};
Identity identityOf(const std::string& path);

/// What one call needs of a stage's mask. Paths are relative to the stage's folder.
struct Claim {
    std::string rules; ///< Names the rules that `hidden` comes from.
    std::vector<std::string> hidden;
    std::vector<std::string> opened; ///< By a person's answer.
};

/// The mask that serves several calls at once: what any hides under the newest rules, unless a person
/// opened it to another. The calls are one agent's and share their writes, so none gains by that.
std::vector<std::string> sharedMask(const std::vector<std::shared_ptr<const Claim>>& oldestFirst);

/// One agent's unapplied writes to one folder, mounted once for all its sessions.
/// Every call blocks, and is safe on any thread.
class Stage {
public:
    /// Counts the times that it was mounted. A tree that an earlier mount lent must not be used again.
    using Generation = std::uint64_t;

    Stage(protocol::Home home, StageKey key) : m_home(std::move(home)), m_key(std::move(key)) {}

    const StageKey& key() const { return m_key; }

    /// Readies it for a call: mounted, masked, and showing the edits made outside. The claim counts for
    /// as long as the caller keeps it.
    Result<Generation> prepare(const std::shared_ptr<const Claim>& claim);

    Result<Fd> lend(const std::string& relative, sandbox::IfMissing ifMissing);

private:
    Result<> mount();

    const protocol::Home m_home;
    const StageKey m_key;

    std::mutex m_mutex;
    std::optional<sandbox::Overlay> m_overlay;
    Generation m_generation = 0;
    Identity m_mounted;
    std::list<std::weak_ptr<const Claim>> m_claims;
    std::vector<std::string> m_hidden;
};

} // namespace gatehouse::stage

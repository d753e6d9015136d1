#pragma once

#include "broker/stage/store.h"
#include "sandbox/overlay.h"

#include <list>
#include <map>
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

/// What one call needs of a stage. Paths are relative to the stage's folder.
struct Claim {
    std::string rules;               ///< Names the rules that the lists come from.
    std::vector<std::string> hidden; ///< All that it must not see. Sorted.
    std::vector<std::string> masked; ///< Those of them that the mask must hide.
    std::vector<std::string>
        covered; ///< What its own view has a mount on, to hide it or keep it from writes.
};

/// The mask that serves several calls at once: what any of them masks under the newest rules. A path of
/// the `present` mask stays while one hides it at all, since that call's view had nothing to cover.
std::vector<std::string> sharedMask(const std::vector<std::shared_ptr<const Claim>>& oldestFirst,
                                    const std::vector<std::string>& present);

/// One agent's unapplied writes to one folder, mounted once for all its sessions.
/// Every call blocks, and is safe on any thread.
class Stage {
public:
    /// Goes up when it is mounted anew or unmasks a path. A tree lent before that must not be used again.
    using Generation = std::uint64_t;

    Stage(protocol::Home home, StageKey key) : m_home(std::move(home)), m_key(std::move(key)) {}

    const StageKey& key() const { return m_key; }

    /// Readies it for a call: mounted, masked, and showing the edits made outside. The claim counts for
    /// as long as the caller keeps it.
    Result<Generation> prepare(const std::shared_ptr<const Claim>& claim);

    Result<Fd> lend(const std::string& relative, sandbox::Loan loan);

private:
    Result<> mount();
    Result<> mask(std::vector<std::string> paths);
    bool coveredFileWasReplaced() const;

    const protocol::Home m_home;
    const StageKey m_key;

    std::mutex m_mutex;
    std::optional<sandbox::Overlay> m_overlay;
    Generation m_generation = 0;
    Identity m_mounted;
    std::list<std::weak_ptr<const Claim>> m_claims;
    std::vector<std::string> m_masked;
    std::map<std::string, Identity> m_covered;
};

} // namespace gatehouse::stage

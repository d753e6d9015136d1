#pragma once

#include "broker/stage/tracker.h"
#include "sandbox/overlay.h"

namespace gatehouse::stage {

/// Tells a file or folder from another that has taken its name. Zero where there is none.
struct Identity {
    dev_t device = 0;
    ino_t inode = 0;
    bool operator==(const Identity&) const = default;
};
Identity identityOf(const std::string& path);

/// One call's hold on a stage, for as long as the call keeps it. Paths are relative to the stage's folder.
struct Claim {
    std::string folder;
    std::string rules;               ///< Names the rules that the lists come from.
    std::vector<std::string> hidden; ///< All that it must not see. Sorted.
    std::vector<std::string> masked; ///< Those of them that the mask must hide.
    std::vector<std::string>
        covered; ///< What its own view has a mount on, to hide it or keep it from writes.

    std::shared_ptr<const Author> author; ///< Null for a call that only reads.
    Deltas changed;                       ///< While it ran.
};
using Claims = std::vector<std::shared_ptr<Claim>>;

/// The mask that serves several calls at once: what any of them masks under the newest rules. A path of
/// the `present` mask stays while one hides it at all, since that call's view had nothing to cover.
std::vector<std::string> sharedMask(const Claims& oldestFirst, const std::vector<std::string>& present);

/// Goes up when a stage is mounted anew or unmasks a path. A tree lent before that must not be used again.
using Generation = std::uint64_t;

/// A stage's overlay, which is mounted when it is needed.
class Mount {
public:
    Mount(std::string folder, std::string store) : m_folder(std::move(folder)), m_store(std::move(store)) {}

    bool isMounted() const { return m_overlay.has_value(); }

    /// Whether its keeper has gone, or the real folder was replaced.
    bool isLost() const;

    /// An overlay does not look again at a path that has a mount on it, so only a new one shows the new file.
    bool coveredFileWasReplaced() const;

    Result<const sandbox::Overlay*> overlay();
    Result<Generation> serve(const Claims& oldestFirst);
    Result<> refresh() const;

    /// Idle sessions may still hold the old mount, but by its generation they never use it again.
    void unmount();

private:
    std::string m_folder;
    std::string m_store;
    std::optional<sandbox::Overlay> m_overlay;
    Generation m_generation = 0;
    Identity m_mounted;
    std::vector<std::string> m_masked;
    std::map<std::string, Identity> m_covered;
};

} // namespace gatehouse::stage

#pragma once

#include "broker/stage/git/history.h"
#include "broker/stage/git/refs.h"

namespace gatehouse::stage::git {

/// The branches that Gatehouse names begin with this.
constexpr std::string_view kOwnBranches = "refs/heads/gatehouse";

/// "main", or "main in lib" for a repository inside the workspace.
std::string labelOf(const Scope& scope, const Site& site, const std::string& ref);

/// One repository as the person and the agent have it, for one piece of work.
class Repository {
public:
    Repository(const Scope& scope, StagedView& view, const std::string& folder);
    Repository(const Repository&) = delete;

    /// Fills in the refs.
    Result<> load();

    /// Keeps `known` for the next time.
    Result<> remember(const Refs& refs) const;

    /// Gives the agent an object that Gatehouse made.
    Result<> stage(const LooseObject& object);

    /// The commits that the person's branches, tags and HEADs name.
    const std::vector<Id>& realTips();

    /// Whether `tip` has a commit that the person neither has nor had. True where that cannot be told.
    bool isAgentsWork(const Id& tip);

    /// Whether the person took commits off a branch, on which `tip` builds.
    bool wasRewritten(const std::string& ref, const Id& tip);

    /// Whether the agent is in the middle of a merge, a rebase or the like.
    bool isInOperation(const Checkout& checkout) const;
    bool isInOperation() const;

    /// Whether git in the sandbox holds a lock file.
    bool isLocked() const;

    /// A free name of the form gatehouse/AGENT/NAME. `isUsable` may accept one that is taken.
    std::string ownBranch(const Refs& taken, const std::string& name,
                          const std::function<bool(const std::string& ref)>& isUsable = {}) const;

    std::string label(const std::string& ref) const { return labelOf(scope, site, ref); }

    const Scope& scope;
    StagedView& view;
    const Site site;
    const std::string store; ///< Private to this repository.
    Objects objects;

    Refs real;
    Refs staged; ///< As overlaid() takes them.
    Refs agents; ///< The two together.
    Refs known;  ///< The real ones, as the agent's last took them in.

private:
    std::optional<Refs> m_stored;
    std::optional<std::vector<Id>> m_realTips;
};

std::string storeOf(const Scope& scope, const std::string& gitFolder);

/// Copies of staged objects are not synced to the disk, so none is trusted after a restart.
void dropQuarantines(const Scope& scope);

/// Forgets the repositories that are not among these.
Result<> forgetOthers(const Scope& scope, const std::vector<std::string>& gitFolders);

/// Every stored state and memo has this, and a newer one is refused.
constexpr std::int64_t kFormatVersion = 1;
Result<> checkVersion(const json::object& stored, std::string_view what);

} // namespace gatehouse::stage::git

#pragma once

#include "broker/stage/mount.h"
#include "broker/stage/store.h"

#include <list>

namespace gatehouse::stage {

/// One agent's unapplied writes to one folder, mounted once for all its sessions. Paths are relative to that
/// folder. Every call blocks; use it from one thread at a time.
class Stage {
public:
    /// Gives the edits that go to one path, so that a long list need not hold all its files open.
    using MakeEdit = std::function<Result<std::optional<sandbox::Edit>>(const std::string& path)>;

    struct News {
        std::vector<std::string> staged;
        Touched outside;
    };

    static Result<std::unique_ptr<Stage>> open(const protocol::Home& home, const StageKey& key);
    Stage(std::string folder, std::string store, Ledger ledger);

    const std::string& folder() const { return m_folder; }
    const Ledger& ledger() const { return m_ledger; }
    const std::set<std::string>& hidden() const { return m_hidden; }
    Result<Layers> layers();

    /// Whether a call is running on it.
    bool isBusy();

    /// Learns what the next call must not see. True if that is news.
    bool expect(const Claim& claim);

    /// Takes in what the running calls have changed, and gives those paths.
    Result<std::vector<std::string>> takeInWrites(Care care);

    /// Likewise, and shows them what the person has changed.
    Result<News> catchUp(Care care);

    /// Readies it for a call, after catchUp().
    Result<Generation> serve(const std::shared_ptr<Claim>& claim);
    Result<Fd> lend(const std::string& relative, sandbox::Loan loan);

    /// From now on it hears of the person's edits, instead of looking for them at every call.
    void watchRealFolder() {
        if (m_outside) m_outside->start();
    }

    /// Stages something as the agent would. The real files become its bases.
    Result<> put(const std::vector<std::string>& paths, const MakeEdit& makeEdit);

    /// Notes that the real path now has what was staged as `applied`, perhaps merged with the person's edits.
    void settle(Layers& layers, const std::string& path, const FileState& applied, const FileState& real);

    /// Makes the real file as it is now the base of a change that stays staged.
    Result<> rebase(const std::vector<std::string>& paths);

    Result<> discard(const std::vector<std::string>& paths);

    /// Frees what is settled, and unmounts. Does nothing while it is busy.
    Result<> rest();

private:
    Claims running();
    Result<> showRealFiles(Layers& layers, const Touched& outside);
    Result<> copyRealFiles(Layers& layers, const std::vector<std::string>& paths);

    const std::string m_folder;
    const std::string m_store;
    Ledger m_ledger;
    Tracker m_tracker;
    Mount m_mount;
    std::optional<TreeWatcher> m_outside;
    Identity m_watched;
    std::list<std::weak_ptr<Claim>> m_claims;
    std::set<std::string> m_hidden;
    bool m_wantsRest = false; ///< Something could not be done under running processes.
};

} // namespace gatehouse::stage

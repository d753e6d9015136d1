#pragma once

#include "broker/stage/differences.h"
#include "broker/stage/git/repositories.h"
#include "broker/stage/rules.h"
#include "broker/stage/stage.h"

#include <deque>

namespace gatehouse::stage {

/// All that one agent has staged for one workspace: in it, in its git folders and in folders granted for
/// writing. Paths are absolute. Every call blocks; use it from one thread at a time.
class Project : public StagedView {
public:
    /// Where a path's writes are kept.
    struct Place {
        Stage* stage = nullptr;
        std::string path; ///< Relative to the stage's folder.
        const Record* record() const { return stage ? stage->ledger().find(path) : nullptr; }
    };

    Project(protocol::Home home, std::string agent, std::string workspace);

    const std::string& agent() const { return m_agent; }
    const std::string& workspace() const { return m_workspace; }

    const std::vector<std::string>& gitFolders() const { return m_gitFolders; }

    /// Relative to the workspace if it is inside.
    std::string shown(const std::string& path) const;

    /// Opens the stages that have writes, if that has not been done. The rest requires it.
    Result<> load();

    /// Frees what is settled, and lets go of mounts, watches and memory.
    void close();

    Result<Stage*> stage(const std::string& folder);
    const std::map<std::string, std::unique_ptr<Stage>>& stages() const { return m_stages; }
    Place place(const std::string& path) const;
    bool isBusy() const override;

    /// Goes up with every change to a stage.
    std::uint64_t revision() const;

    /// Learns what the next call must not see.
    Result<> expect(const Claim& claim);

    /// The real paths at or below which something may have appeared since `count` was last set here.
    std::vector<std::string> arrivalsSince(std::size_t& count) const;

    /// Brings every stage up to date with both sides, and git with them.
    Result<> catchUp(Care care);

    /// Likewise, after Gatehouse itself has changed real files or dropped staged ones.
    Result<> catchUpWithOwnWork();

    void watchRealFolders();

    Rules& rules();
    Sorter& sorter() { return rules().agents; }
    void forgetRules();
    Repositories& git() { return *m_git; }
    std::string history() const;

    /// What is pending, less git's own files. The list lasts until the next call of this or of catchUp().
    const std::vector<Difference>& differences();

    Result<> dropAllCaches();

    void tellAgent(std::string note);

    std::vector<std::string> notesForAgent; ///< Until the next call takes them.
    std::vector<std::string> droppedCaches; ///< Until they are recorded.

    std::vector<std::string> changedUnder(const std::string& folder) override;
    std::vector<std::string> changedGitFolders() override;
    Result<Fd> open(const std::string& path) override;
    std::optional<std::string> baseOf(const std::string& path) override;
    std::vector<std::string> hidden() override;
    Result<> put(const std::string& path, const std::optional<std::string>& bytes) override;
    Result<> revert(const std::vector<std::string>& paths) override;

private:
    Result<> catchUpStage(Stage& stage, Care care);
    void noticeChange(const std::string& path, Reach reach);
    void noticeArrival(std::string path);
    bool isOwnFolder(const std::string& folder) const;
    bool isInGitFolder(const std::string& path) const;
    std::string stageFolderFor(const std::string& path) const;
    Result<> dropOutdatedCaches();
    Result<> dropCaches(const std::vector<std::string>& folders);

    const protocol::Home m_home;
    const std::string m_agent;
    const std::string m_workspace;

    std::string m_store; ///< Empty until it is loaded.
    std::vector<std::string> m_gitFolders;
    std::map<std::string, std::unique_ptr<Stage>> m_stages;
    std::optional<Rules> m_rules;
    std::vector<Difference> m_differences;
    std::vector<std::uint64_t> m_described; ///< The revision of each stage that they were worked out from.
    std::optional<Repositories> m_git;
    bool m_gitIsBehind = true;
    std::set<std::string> m_outdatedCaches;
    std::deque<std::string> m_arrivals;
    std::size_t m_arrivalCount = 0;
};

/// describe(), less git's own files.
std::vector<Difference> describeFor(Project& project, std::vector<Difference> raw);

} // namespace gatehouse::stage

#pragma once

#include "broker/stage/tree.h"

#include <map>
#include <memory>
#include <ranges>
#include <set>

namespace gatehouse::stage {

/// A call that was running when something changed.
struct Author {
    std::string call;
    std::string session;
};

/// What is known of one path in a stage.
struct Record {
    Entry staged; ///< As the agent has it. Missing if it deleted the real one.
    Entry base;   ///< The real one that the agent started from.
    /// False where the person changed the real file so soon after the agent that it could not be seen before.
    bool baseIsKnown = true;
    /// The real entries below this path do not show through.
    bool shadows = false;
    /// It was discarded, but had to stay for a process that uses it.
    bool isResidue = false;
    FileTime since = 0;
    std::vector<std::shared_ptr<const Author>> authors;

    /// Otherwise it is settled: applied, discarded, or only copied.
    bool isPending() const { return !baseIsKnown || staged.state != base.state; }
};

/// The records of one stage by relative path, and the bases that a merge needs. Its file is only appended to
/// and never synced: what a crash loses is found again in the upper layer, at worst as a conflict.
class Ledger {
public:
    using Records = std::map<std::string, Record>;

    static constexpr std::int64_t kMaxBaseBytes = 4 * 1024 * 1024;

    static Result<Ledger> load(std::string store);

    const Records& all() const { return m_records; }
    std::ranges::subrange<Records::const_iterator> below(const std::string& folder) const;
    std::vector<std::string> namesIn(const std::string& folder) const;
    const Record* find(const std::string& path) const;
    bool hasPendingBelow(const std::string& folder) const;

    /// Makes the record if need be.
    Record& edit(const std::string& path);
    void eraseTree(const std::string& path);

    /// Goes up with every edit.
    std::uint64_t revision() const { return m_revision; }

    /// Writes the edits so far. If that fails, the next time writes everything.
    void save();

    /// Keeps the contents of a file that has this state, if they are small enough.
    void keepBase(Tree& tree, const std::string& path, const FileState& state) const;
    std::optional<std::string> readBase(const FileState& state) const;
    void dropUnusedBases() const;

private:
    Result<> append(std::string_view lines) const;
    std::string baseFile(const FileState& state) const;

    std::string m_store;
    Records m_records;
    std::set<std::string> m_unsaved;
    std::uint64_t m_revision = 0;
    std::size_t m_lines = 0;
    bool m_fileIsSound = false;
};

} // namespace gatehouse::stage

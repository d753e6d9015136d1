#pragma once

#include "broker/audit/database.h"
#include "sandbox/os/file_stamp.h"

namespace gatehouse::audit {

/// Reads every page, and fails with kDamaged unless they fit together.
Result<> checkPages(Database& database);

/// Looks after SQLite's write-ahead file, so that a commit is one sync of blocks that the file already
/// has, and so that copying it into the database waits for a quiet moment.
class Journal {
public:
    /// The database outlives it.
    explicit Journal(Database& database);
    Journal(const Journal&) = delete;

    /// Leaves everything in the database's own file, unless that is damaged or a reader is in the way.
    ~Journal();

    /// Fails with kDamaged once the database is known to be damaged. It is evidence then, and nothing more is
    /// copied into it. The pages are read only if another program has written to the file.
    Result<> checkForDamage();
    void noteDamage(Error damage) { m_damage = std::move(damage); }

    /// Whether tidy() has work.
    bool wantsTidying() const;

    /// Whether that work should no longer wait for a pause.
    bool isFull() const;

    /// A failure here loses nothing, and the next commit meets its cause.
    void tidy();

    /// Leaves no older state of any page, in a file or in the connection's cache. It waits for readers only
    /// briefly, and then fails with EBUSY.
    Result<> purge();

private:
    /// Of the database's own file.
    FileStamp readStamp() const;
    Result<> reserveSpace();

    Database& m_database;
    FileStamp m_ownStamp = readStamp(); ///< As we left the file.
    std::optional<Error> m_damage;
    int m_pages = 0;
    bool m_reserved = false;
};

} // namespace gatehouse::audit

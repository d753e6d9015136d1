#pragma once

#include "broker/audit/database.h"

namespace gatehouse::audit {

/// Looks after SQLite's write-ahead file, so that a commit is one sync of blocks that the file already
/// has, and so that copying it into the database waits for a quiet moment.
class Journal {
public:
    /// The database outlives it.
    explicit Journal(Database& database);
    Journal(const Journal&) = delete;

    /// Leaves everything in the database's own file, unless a reader is in the way.
    ~Journal();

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
    Result<> reserveSpace();

    Database& m_database;
    int m_pages = 0;
    bool m_reserved = false;
};

} // namespace gatehouse::audit

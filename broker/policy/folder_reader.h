#pragma once

#include "sandbox/os/fd.h"

#include <map>

namespace gatehouse::policy {

enum class EntryKind { Missing, Folder, File, Link, Special };

/// What is at an absolute path. A link on the way to it is an error.
Result<EntryKind> kindAt(const std::string& path);

/// What `name` is in a folder.
Result<EntryKind> kindIn(const Fd& folder, const std::string& name);

/// Lists folders for the walks behind one view, and stops them before they take all day.
class FolderReader {
public:
    using Entries = std::map<std::string, EntryKind>;

    /// An error has Fault::BadInput if a limit was passed, and otherwise means that the folder is unreadable.
    Result<Entries> list(const Fd& folder, const std::string& path);

private:
    std::size_t m_entries = 0;
};

} // namespace gatehouse::policy

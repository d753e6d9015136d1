#pragma once

#include "sandbox/os/fd.h"

#include <sys/stat.h>

// The way to a mount point may cross a private HOME or /tmp, where an agent can leave anything.
// These follow no link, and replace what is of the wrong type.
namespace gatehouse::sandbox {

Result<Fd> makeFolderIn(const Fd& root, const std::string& path);

/// A place for a tree whose top has this `type`. A new one has no permissions, so that once
/// a grant has ended, what it leaves behind cannot be taken for the real thing, empty.
Result<Fd> makeMountPoint(const Fd& root, const std::string& path, mode_t type);

Result<> makeLinkIn(const Fd& root, const std::string& path, const std::string& target);

} // namespace gatehouse::sandbox

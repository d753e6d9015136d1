#pragma once

#include "sandbox/os/fd.h"

#include <vector>

namespace gatehouse::sandbox {

/// A path, and how it is meant.
struct Lookup {
    std::string text;
    pid_t thread = 0; ///< Who /proc/self is. With none, no link in /proc is followed.
    bool followsLastLink = true;
    bool startIsRoot = false; ///< As with RESOLVE_IN_ROOT.
};

struct Destination {
    Fd place;                       ///< With O_PATH: what is there, or else the last folder on the way.
    int error = 0;                  ///< Why the way ends early.
    bool lacksOnlyLast = false;     ///< Then `place` is where it would be made.
    std::string path;               ///< Empty if it has none, or too long a one.
    std::vector<std::string> links; ///< What it was called before each link was followed.
};

/// Follows a path as the kernel would, opening nothing for reading. `start` is the root for an absolute one.
Destination lookUp(const Fd& start, const Lookup& lookup);

/// Likewise among the real files. It stops at an automounter's folder, where the mere asking for a name can
/// make the machine call a host of that name.
Destination lookUpQuietly(const Fd& root, const std::string& path);

} // namespace gatehouse::sandbox

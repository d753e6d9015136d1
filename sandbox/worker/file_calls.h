#pragma once

#include "sandbox/sighting.h"
#include "sandbox/worker/notification.h"

namespace gatehouse::sandbox {

/// Where a system call has one of its paths.
struct PathArgument {
    std::size_t text = 0;
    std::optional<std::size_t> folder; ///< Without one, it starts from the working folder.

    /// The caller's descriptor, or AT_FDCWD.
    int folderIn(const Notification& call) const;
};

/// What the many system calls that open, run, rename or link a file have in common.
struct FileCall {
    Handling how = Handling::Read;
    PathArgument path;
    PathArgument to;   ///< Of a rename or a link.
    int openFlags = 0; ///< Of an open.
    bool followsLastLink = true;
    bool startIsRoot = false;
    bool mayNameDescriptor = false; ///< An empty path means `folder` itself.
    bool replaces = false;          ///< `to` may exist.
    bool exchanges = false;

    bool givesNewName() const { return how == Handling::Rename || how == Handling::Link; }
};

/// Nothing for any other system call.
std::optional<FileCall> readFileCall(const Notification& call);

} // namespace gatehouse::sandbox

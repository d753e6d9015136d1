#pragma once

#include <functional>
#include <string>

#include <sys/types.h>

namespace gatehouse::sandbox {

/// One path of a system call.
struct CallersPath {
    pid_t thread = 0;
    int folder = 0; ///< The thread's descriptor, or AT_FDCWD.
    std::string text;

    /// A quick look, which spares a file's rename all further work.
    bool isFolder() const;
};

/// Readies the folders of a rename that an overlay would refuse with EXDEV, and that would otherwise succeed.
/// The caller's own system call then does the renaming. The result is an errno that should answer it instead,
/// where EXDEV would hide the true cause, or else 0.
int prepareRename(const CallersPath& from, const CallersPath& to, unsigned flags,
                  const std::function<bool()>& isWanted);

} // namespace gatehouse::sandbox

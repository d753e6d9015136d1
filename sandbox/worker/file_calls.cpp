#include "sandbox/worker/file_calls.h"

#include <fcntl.h>
#include <linux/openat2.h>
#include <sys/syscall.h>

#include <cstdio>
#include <cstring>

namespace gatehouse::sandbox {
namespace {

constexpr PathArgument kFirstAt{1, 0};
constexpr PathArgument kSecondAt{3, 2};

FileCall opening(PathArgument path, std::uint64_t given) {
    int flags = static_cast<int>(given);
    if (flags & O_PATH) flags &= O_PATH | O_NOFOLLOW | O_DIRECTORY; // the kernel ignores the others
    const int mode = flags & O_ACCMODE;
    const bool insistsOnNew = (flags & O_CREAT) && (flags & O_EXCL);
    return {.how = mode == O_WRONLY                         ? Handling::Write
                   : mode == O_RDONLY && !(flags & O_TRUNC) ? Handling::Read
                                                            : Handling::ReadWrite,
            .path = path,
            .openFlags = flags,
            .followsLastLink = !(flags & O_NOFOLLOW) && !insistsOnNew};
}

FileCall openingWithHow(const Notification& call) {
    open_how how{};
    const std::string bytes = call.bytesAt(2, sizeof how);
    std::memcpy(&how, bytes.data(), bytes.size());
    FileCall read = opening(kFirstAt, how.flags);
    read.startIsRoot = how.resolve & RESOLVE_IN_ROOT;
    return read;
}

FileCall naming(Handling how, PathArgument from, PathArgument to) {
    return {
        .how = how, .path = from, .to = to, .followsLastLink = false, .replaces = how == Handling::Rename};
}

} // namespace

int PathArgument::folderIn(const Notification& call) const {
    return folder ? static_cast<int>(call.argument(*folder)) : AT_FDCWD;
}

std::optional<FileCall> readFileCall(const Notification& call) {
    const std::uint64_t lastFlags = call.argument(4);
    switch (call.number()) {
#ifdef SYS_open // newer architectures lack these
    case SYS_open: return opening({0}, call.argument(1));
    case SYS_creat: return opening({0}, O_CREAT | O_WRONLY | O_TRUNC);
    case SYS_rename: return naming(Handling::Rename, {0}, {1});
    case SYS_link: return naming(Handling::Link, {0}, {1});
#endif
    case SYS_openat: return opening(kFirstAt, call.argument(2));
    case SYS_openat2: return openingWithHow(call);
    case SYS_execve: return FileCall{Handling::Exec, {0}};
    case SYS_execveat:
        return FileCall{.how = Handling::Exec,
                        .path = kFirstAt,
                        .followsLastLink = !(lastFlags & AT_SYMLINK_NOFOLLOW),
                        .mayNameDescriptor = (lastFlags & AT_EMPTY_PATH) != 0};
    case SYS_renameat: return naming(Handling::Rename, kFirstAt, kSecondAt);
    case SYS_renameat2: {
        FileCall read = naming(Handling::Rename, kFirstAt, kSecondAt);
        read.replaces = !(lastFlags & RENAME_NOREPLACE);
        read.exchanges = lastFlags & RENAME_EXCHANGE;
        return read;
    }
    case SYS_linkat: {
        FileCall read = naming(Handling::Link, kFirstAt, kSecondAt);
        read.followsLastLink = lastFlags & AT_SYMLINK_FOLLOW;
        read.mayNameDescriptor = lastFlags & AT_EMPTY_PATH;
        return read;
    }
    default: return std::nullopt;
    }
}

} // namespace gatehouse::sandbox

#include "sandbox/worker/renames.h"

#include "sandbox/os/files.h"
#include "sandbox/os/paths.h"
#include "sandbox/worker/movable.h"

#include <linux/magic.h>
#include <linux/openat2.h>
#include <sys/statfs.h>
#include <sys/syscall.h>

#include <cstdio>

namespace gatehouse::sandbox {
namespace {

/// Where the path starts from, as the supervisor can name it.
std::string startOf(const CallersPath& path) {
    if (path.text.starts_with('/')) return "/";
    return path.folder == AT_FDCWD ? fmt::format("/proc/{}/cwd", path.thread)
                                   : fmt::format("/proc/{}/fd/{}", path.thread, path.folder);
}

/// One end of a rename.
struct RenameEnd {
    Fd parent;
    std::string name;
    std::string path; ///< With no link in it.
    std::uint64_t mount = 0;
    mode_t type = 0; ///< 0 if nothing is there.

    bool isWritable(const char* what) const { return ::faccessat(parent.get(), what, W_OK, 0) == 0; }
};

Result<RenameEnd> locate(const CallersPath& given) {
    const std::string text = given.text.substr(0, given.text.find_last_not_of('/') + 1);
    RenameEnd end{.name = baseName(text)};
    if (end.name.empty() || end.name == "." || end.name == "..") return fail("it has no name");
    const Fd start = TRY(openFile(startOf(given), O_PATH | O_DIRECTORY));
    // /proc/self would lead to the supervisor's descriptors, which the caller may not use.
    const open_how how{O_PATH | O_DIRECTORY | O_CLOEXEC, 0, RESOLVE_NO_MAGICLINKS};
    const std::string parent = text.contains('/') ? parentOf(text) : ".";
    end.parent =
        TRY(own(::syscall(SYS_openat2, start.get(), parent.c_str(), &how, sizeof how), "open", parent));
    end.path = joinPath(TRY(readLink(AT_FDCWD, pathOf(end.parent))), end.name);

    struct statx status{};
    TRY(check(::statx(end.parent.get(), "", AT_EMPTY_PATH, STATX_MNT_ID, &status), "examine", parent));
    end.mount = status.stx_mnt_id;
    if (::statx(end.parent.get(), end.name.c_str(), AT_SYMLINK_NOFOLLOW, STATX_TYPE, &status) == 0)
        end.type = status.stx_mode & S_IFMT;
    else if (errno != ENOENT)
        return systemError("examine", end.name);
    if (end.type != 0 && (status.stx_attributes & STATX_ATTR_MOUNT_ROOT)) return fail("it is covered");
    return end;
}

bool isOnOverlay(const Fd& place) {
    struct statfs system{};
    return ::fstatfs(place.get(), &system) == 0 && system.f_type == OVERLAYFS_SUPER_MAGIC;
}

bool isFullFolder(const RenameEnd& end) {
    const auto folder = openBeneath(end.parent, end.name, O_PATH | O_DIRECTORY);
    return folder && !listFolder(*folder).value_or(std::vector<std::string>()).empty();
}

/// What the kernel checks before it asks the overlay, so that nothing is copied for a rename that must fail.
bool couldSucceed(const RenameEnd& from, const RenameEnd& to, unsigned flags) {
    if (from.mount != to.mount || isWithin(to.path, from.path) || isWithin(from.path, to.path)) return false;
    for (const RenameEnd* end : {&from, &to}) {
        const bool getsNewParent = end->type == S_IFDIR && (end == &from || flags == RENAME_EXCHANGE) &&
                                   parentOf(from.path) != parentOf(to.path);
        if (!end->isWritable(".") || (getsNewParent && !end->isWritable(end->name.c_str()))) return false;
    }
    switch (flags) {
    case 0: return to.type == 0 || to.type == S_IFDIR;
    case RENAME_NOREPLACE: return to.type == 0;
    case RENAME_EXCHANGE: return from.type != 0 && to.type != 0;
    default: return false;
    }
}

} // namespace

bool CallersPath::isFolder() const {
    struct stat status{};
    return !text.empty() && ::lstat(joinPath(startOf(*this), text).c_str(), &status) == 0 &&
           S_ISDIR(status.st_mode);
}

int prepareRename(const CallersPath& from, const CallersPath& to, unsigned flags,
                  const std::function<bool()>& isWanted) {
    const auto source = locate(from);
    const auto target = locate(to);
    // Still being wanted proves that the thread we read was the one that asked.
    if (!source || !target || !isOnOverlay(source->parent) || !couldSucceed(*source, *target, flags) ||
        !isWanted())
        return 0;
    if (flags == 0 && source->type == S_IFDIR && isFullFolder(*target)) return ENOTEMPTY;
    for (const RenameEnd* end : {&*source, &*target})
        if (end->type == S_IFDIR && (end == &*source || flags == RENAME_EXCHANGE) &&
            !makeMovable(end->parent, end->name, isWanted))
            break;
    return 0;
}

} // namespace gatehouse::sandbox

#include "sandbox/worker/movable.h"

#include "sandbox/os/files.h"
#include "sandbox/os/paths.h"

#include <sys/file.h>

#include <cstdio>

namespace gatehouse::sandbox {
namespace {

constexpr int kMaxFolderDepth = 200;

/// Gives the owner every right to a folder. When it goes, the folder has its mode and times as they were.
class OpenedFolder {
public:
    static Result<OpenedFolder> open(const Fd& parent, const std::string& name) {
        OpenedFolder folder;
        Fd place = TRY(openBeneath(parent, name, O_PATH | O_DIRECTORY));
        folder.m_before = TRY(statusOf(place));
        if (folder.isLocked())
            TRY(check(::chmod(pathOf(place).c_str(), folder.m_before.st_mode | S_IRWXU), "open", name));
        folder.m_place = std::move(place);
        return folder;
    }

    OpenedFolder(OpenedFolder&&) = default;
    ~OpenedFolder() {
        if (!m_place) return;
        const auto now = statusOf(m_place);
        if (!now) return;
        // Setting either would copy the folder up, so one that was only read is left alone.
        if (now->st_mtim.tv_sec != m_before.st_mtim.tv_sec ||
            now->st_mtim.tv_nsec != m_before.st_mtim.tv_nsec) {
            const timespec times[] = {m_before.st_atim, m_before.st_mtim};
            ::utimensat(AT_FDCWD, pathOf(m_place).c_str(), times, 0);
        }
        if (now->st_mode != m_before.st_mode) ::chmod(pathOf(m_place).c_str(), m_before.st_mode & ALLPERMS);
    }

    const Fd& place() const { return m_place; }

    /// The mode and times go to this folder instead.
    void wasReplacedBy(Fd successor) { m_place = std::move(successor); }

private:
    OpenedFolder() = default;
    bool isLocked() const { return (m_before.st_mode & S_IRWXU) != S_IRWXU; }

    Fd m_place;
    struct stat m_before{};
};

/// A new, empty folder that goes again unless it has been renamed.
class SpareFolder {
public:
    static Result<SpareFolder> makeIn(const Fd& parent) {
        std::string path = joinPath(pathOf(parent), ".gatehouse-XXXXXX");
        if (!::mkdtemp(path.data())) return systemError("create a folder");
        SpareFolder spare(std::move(path));
        spare.place = TRY(openBeneath(parent, spare.name(), O_PATH | O_DIRECTORY));
        return spare;
    }

    SpareFolder(SpareFolder&& from) noexcept
        : place(std::move(from.place)), m_path(std::exchange(from.m_path, {})) {}
    ~SpareFolder() { ::rmdir(m_path.c_str()); }

    std::string name() const { return baseName(m_path); }

    Fd place;

private:
    explicit SpareFolder(std::string path) : m_path(std::move(path)) {}
    std::string m_path;
};

Result<struct statx> statusAt(const Fd& folder, const std::string& name) {
    struct statx status{};
    TRY(check(::statx(folder.get(), name.c_str(), AT_SYMLINK_NOFOLLOW, STATX_BASIC_STATS, &status), "examine",
              name));
    return status;
}

/// Any change to an entry copies it up. This one changes nothing.
Result<> copyUp(const Fd& folder, const std::string& name, const struct statx& status) {
    const timespec times[] = {{status.stx_atime.tv_sec, status.stx_atime.tv_nsec}, {0, UTIME_OMIT}};
    return check(::utimensat(folder.get(), name.c_str(), times, AT_SYMLINK_NOFOLLOW), "copy", name);
}

/// A mount hides or protects what is under it, and an overlay cannot copy what another user or group owns.
Result<> requireCopyable(const Fd&, const std::string& name, const struct statx& status) {
    if (status.stx_attributes & STATX_ATTR_MOUNT_ROOT) return fail("{} is covered", name);
    if (status.stx_uid != ::geteuid() || status.stx_gid != ::getegid()) return fail("{} is another's", name);
    return {};
}

/// Visits an entry, and then all that is in it.
Result<> visitTree(const Fd& parent, const std::string& name, const auto& visit, int depth = 0) {
    const struct statx status = TRY(statusAt(parent, name));
    TRY(visit(parent, name, status));
    if (!S_ISDIR(status.stx_mode)) return {};
    if (depth > kMaxFolderDepth) return fail("{} lies too deep", name);
    const OpenedFolder folder = TRY(OpenedFolder::open(parent, name));
    for (const std::string& inner : TRY(listFolder(folder.place())))
        if (auto visited = visitTree(folder.place(), inner, visit, depth + 1);
            !visited && visited.error().code != ENOENT)
            return visited;
    return {};
}

/// Whether the lower layer has a part in this folder.
Result<bool> isPinned(const Fd& parent, const std::string& name) {
    TRY(copyUp(parent, name, TRY(statusAt(parent, name))));
    // A folder that is in both layers shows one link. But so does every folder on btrfs.
    if (TRY(statusAt(parent, name)).stx_nlink != 1) return false;
    // A rename onto a folder that is not empty cannot succeed, and its error tells the two apart.
    const SpareFolder occupied = TRY(SpareFolder::makeIn(parent));
    const SpareFolder occupant = TRY(SpareFolder::makeIn(occupied.place));
    return ::renameat(parent.get(), name.c_str(), parent.get(), occupied.name().c_str()) != 0 &&
           errno == EXDEV;
}

Result<> moveEntry(const Fd& from, const Fd& to, const std::string& name, unsigned flags) {
    const auto move = [&] {
        return check(::renameat2(from.get(), name.c_str(), to.get(), name.c_str(), flags), "move", name);
    };
    if (auto moved = move(); moved || moved.error().code != EACCES) return moved;
    // A folder must be writable to get a new parent.
    const OpenedFolder lifted = TRY(OpenedFolder::open(from, name));
    return move();
}

Result<> replaceWith(const SpareFolder& spare, const Fd& parent, const std::string& name, const Fd& folder) {
    // A running process may add a file meanwhile.
    constexpr int kAttempts = 8;
    for (int attempt = 1;; ++attempt) {
        for (const std::string& inner : TRY(listFolder(folder)))
            if (auto moved = moveEntry(folder, spare.place, inner, 0); !moved && moved.error().code != ENOENT)
                return moved;
        auto replaced = check(::renameat(parent.get(), spare.name().c_str(), parent.get(), name.c_str()),
                              "replace", name);
        if (replaced || replaced.error().code != ENOTEMPTY || attempt == kAttempts) return replaced;
    }
}

/// Works from the inside out, so only one folder's entries are ever out of place, and only those need putting
/// back.
Result<> remakeFolder(const Fd& parent, const std::string& name, int depth = 0) {
    if (depth > kMaxFolderDepth) return fail("{} lies too deep", name);
    OpenedFolder folder = TRY(OpenedFolder::open(parent, name));
    // Another call may be renaming the same folder.
    const Fd lock = TRY(openBeneath(folder.place(), "", O_RDONLY | O_DIRECTORY));
    TRY(check(::flock(lock.get(), LOCK_EX | LOCK_NB), "lock", name));
    for (const std::string& inner : TRY(listFolder(folder.place())))
        if (const auto status = statusAt(folder.place(), inner);
            status && S_ISDIR(status->stx_mode) && TRY(isPinned(folder.place(), inner)))
            TRY(remakeFolder(folder.place(), inner, depth + 1));

    SpareFolder spare = TRY(SpareFolder::makeIn(parent));
    auto replaced = replaceWith(spare, parent, name, folder.place());
    if (replaced)
        folder.wasReplacedBy(std::move(spare.place));
    else
        for (const std::string& inner : TRY(listFolder(spare.place)))
            std::ignore = moveEntry(spare.place, folder.place(), inner, RENAME_NOREPLACE);
    return replaced;
}

} // namespace

Result<> makeMovable(const Fd& parent, const std::string& name, const std::function<bool()>& isWanted) {
    TRY(requireCopyable(parent, name, TRY(statusAt(parent, name))));
    const OpenedFolder around = TRY(OpenedFolder::open(parent, ""));
    if (!TRY(isPinned(parent, name))) return {};
    // All that is slow or likely to fail comes before anything moves.
    TRY(visitTree(parent, name, requireCopyable));
    TRY(visitTree(parent, name, [&](const Fd& folder, const std::string& entry, const struct statx& status) {
        return isWanted() ? copyUp(folder, entry, status) : fail("the caller has gone");
    }));
    return remakeFolder(parent, name);
}

} // namespace gatehouse::sandbox

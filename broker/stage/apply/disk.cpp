#include "broker/stage/apply/disk.h"

#include "sandbox/os/files.h"
#include "sandbox/os/paths.h"

#include <algorithm>
#include <cstdio>

namespace gatehouse::stage::apply {
namespace {

/// Past this, one syncfs is quicker, though it also waits for what other programs wrote.
constexpr std::size_t kMostSyncedSingly = 48;

Result<> renameWithoutReplacing(const Fd& folder, const std::string& from, const std::string& to) {
    if (::renameat2(folder.get(), from.c_str(), folder.get(), to.c_str(), RENAME_NOREPLACE) == 0) return {};
    if (errno != EINVAL) return systemError("move", to);
    // NFS and some FUSE file systems take no flags.
    struct stat status{};
    if (::fstatat(folder.get(), to.c_str(), &status, AT_SYMLINK_NOFOLLOW) == 0) errno = EEXIST;
    if (errno != ENOENT) return systemError("move", to);
    return check(::renameat(folder.get(), from.c_str(), folder.get(), to.c_str()), "move", to);
}

} // namespace

bool isAbsence(const Error& error) {
    return error.code == ENOENT || error.code == ENOTDIR || error.code == ELOOP;
}

Failure changedMeanwhile(const std::vector<std::string>& paths, std::string_view since) {
    constexpr std::size_t kMostNamed = 10;
    std::string names;
    for (std::size_t index = 0; index < std::min(paths.size(), kMostNamed); ++index)
        names.append(index == 0 ? "" : ", ").append(paths[index]);
    if (paths.size() > kMostNamed) names += fmt::format(" and {} more", paths.size() - kMostNamed);
    return Failure(
        Error{fmt::format("{} changed {}, so nothing was done", names, since), Fault::Refused, EEXIST});
}

Result<Disk> Disk::open() {
    return Disk(TRY(Tree::open("/")));
}

Result<Entry> Disk::examine(const std::string& path) {
    auto entry = m_tree.examine(path.substr(1));
    if (!entry && isAbsence(entry.error())) return Entry{}; // it went while it was being read
    return entry;
}

Result<bool> Disk::has(const std::string& path) {
    const Entry entry = TRY(stat(path));
    return entry.state.kind != FileKind::Missing || entry.isWhiteout;
}

Result<> Disk::lookAt(const std::string& path, const Work& work) {
    const std::string name = baseName(path);
    return m_tree.inFolder(parentOf(path).substr(1), [&](const Fd& folder) { return work(folder, name); });
}

Result<> Disk::changeAt(const std::string& path, const Work& work) {
    TRY(lookAt(path, work));
    changedFolder(parentOf(path));
    return {};
}

Result<> Disk::move(const std::string& from, const std::string& to) {
    return changeAt(from, [&](const Fd& folder, const std::string& name) {
        return renameWithoutReplacing(folder, name, baseName(to));
    });
}

Result<> Disk::exchange(const std::string& path, const std::string& spare) {
    auto exchanged = changeAt(path, [&](const Fd& folder, const std::string& name) {
        return check(
            ::renameat2(folder.get(), name.c_str(), folder.get(), baseName(spare).c_str(), RENAME_EXCHANGE),
            "replace", path);
    });
    if (exchanged || exchanged.error().code != EINVAL) return exchanged;
    TRY(move(path, detourOf(spare)));
    TRY(move(spare, path));
    return move(detourOf(spare), spare);
}

Result<> Disk::removeIn(const Fd& folder, const std::string& name) {
    if (::unlinkat(folder.get(), name.c_str(), 0) == 0) return {};
    return errno == EISDIR ? removeTree(joinPath(pathOf(folder), name)) : systemError("remove", name);
}

Result<> Disk::remove(const std::string& path) {
    auto removed = changeAt(path, removeIn);
    // A read-only file system refuses before it looks.
    return removed || isAbsence(removed.error()) || !TRY(has(path)) ? Result<>() : removed;
}

Result<> Disk::setMode(const std::string& path, unsigned mode) {
    return lookAt(path, [&](const Fd& folder, const std::string& name) -> Result<> {
        const Fd place = TRY(openBeneath(folder, name, O_PATH));
        const mode_t present = TRY(statusOf(place)).st_mode;
        if (S_ISDIR(present)) changedFolder(path);
        const mode_t special = S_ISDIR(present) ? present & (S_ISGID | S_ISVTX) : 0;
        return check(::chmod(pathOf(place).c_str(), special | mode), "set the mode of", path);
    });
}

void Disk::wroteFile(Fd file) {
    if (m_writtenFiles.size() >= kMostSyncedSingly) return;
    // Started now, the writes of several files are waited for together.
    ::sync_file_range(file.get(), 0, 0, SYNC_FILE_RANGE_WRITE);
    m_writtenFiles.push_back(std::move(file));
}

Result<> Disk::flush() {
    const bool wholesale = m_writtenFiles.size() + m_changedFolders.size() >= kMostSyncedSingly;
    std::set<dev_t> syncedDevices;
    const auto sync = [&](const Fd& file) -> Result<> {
        if (wholesale && !syncedDevices.insert(TRY(statusOf(file)).st_dev).second) return {};
        // EINVAL: some network file systems cannot sync a folder.
        if ((wholesale ? ::syncfs(file.get()) : ::fsync(file.get())) == 0 || errno == EINVAL) return {};
        return systemError("save the changes to disk");
    };
    for (const Fd& file : std::exchange(m_writtenFiles, {}))
        TRY(sync(file));
    for (const std::string& path : std::exchange(m_changedFolders, {})) {
        Fd readable;
        const auto opened = m_tree.inFolder(path.substr(1), [&](const Fd& folder) -> Result<> {
            readable = TRY(openBeneath(folder, "", O_RDONLY | O_DIRECTORY));
            return {};
        });
        if (opened)
            TRY(sync(readable));
        else if (!isAbsence(opened.error()))
            return Failure(opened.error());
    }
    return {};
}

} // namespace gatehouse::stage::apply

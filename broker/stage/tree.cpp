#include "broker/stage/tree.h"

#include "broker/stage/sha256.h"
#include "sandbox/os/files.h"
#include "sandbox/os/paths.h"

#include <fmt/format.h>

#include <algorithm>
#include <climits>
#include <csignal>
#include <list>

namespace gatehouse::stage {
namespace {

FileTime nanoseconds(const auto& time) {
    return time.tv_sec * 1'000'000'000LL + time.tv_nsec;
}

bool meansAbsent(const Error& error) {
    return error.code == ENOENT || error.code == ENOTDIR || error.code == ELOOP;
}

/// Gives the owner more rights to an open file until it is destroyed.
class LiftedMode {
public:
    LiftedMode(Fd place, mode_t rights) : m_place(std::move(place)) {
        const auto status = statusOf(m_place);
        if (status && (status->st_mode & rights) != rights &&
            ::chmod(pathOf(m_place).c_str(), status->st_mode | rights) == 0)
            m_before = status->st_mode;
    }
    LiftedMode(const LiftedMode&) = delete;
    ~LiftedMode() {
        if (m_before) ::chmod(pathOf(m_place).c_str(), *m_before);
    }

    const Fd& place() const { return m_place; }

private:
    Fd m_place;
    std::optional<mode_t> m_before;
};

Result<Entry> entryAt(const Fd& folder, const std::string& name) {
    struct statx status{};
    TRY(check(
        ::statx(folder.get(), name.c_str(), AT_SYMLINK_NOFOLLOW | AT_EMPTY_PATH, STATX_BASIC_STATS, &status),
        "look at", name));
    Entry entry{.stamp = {status.stx_ino, nanoseconds(status.stx_mtime), nanoseconds(status.stx_ctime)}};
    const unsigned mode = status.stx_mode & ACCESSPERMS;
    const auto size = static_cast<std::int64_t>(status.stx_size);
    if (S_ISREG(status.stx_mode)) {
        entry.state = {FileKind::File, mode, size};
        entry.hasOtherNames = status.stx_nlink > 1;
    } else if (S_ISDIR(status.stx_mode)) {
        entry.state = {FileKind::Folder, mode};
    } else if (S_ISLNK(status.stx_mode)) {
        entry.state = {FileKind::Link, 0, size};
    } else if (S_ISCHR(status.stx_mode) && status.stx_rdev_major == 0 && status.stx_rdev_minor == 0) {
        entry.isWhiteout = true;
    } else {
        entry.state.kind = FileKind::Special;
    }
    return entry;
}

Result<Fd> openRegular(const Fd& folder, const std::string& name) {
    constexpr int kReading = O_RDONLY | O_NONBLOCK | O_NOCTTY;
    auto file = openBeneath(folder, name, kReading);
    if (!file && file.error().code == EACCES) {
        const LiftedMode lifted(TRY(openBeneath(folder, name, O_PATH)), S_IRUSR);
        file = gatehouse::openFile(pathOf(lifted.place()), kReading);
    }
    if (file ? S_ISREG(TRY(statusOf(*file)).st_mode)
             : file.error().code != ELOOP && file.error().code != ENXIO)
        return file;
    errno = ENOENT;
    return systemError("read", name);
}

/// Reads no more than the size that it had, so a file that is only appended to has a hash that lasts.
Result<> hashFile(const Fd& file, FileState& state) {
    Sha256 hash;
    char buffer[64 * 1024];
    std::int64_t done = 0;
    while (done < state.size) {
        const ssize_t count =
            ::read(file.get(), buffer, std::min<std::size_t>(sizeof buffer, state.size - done));
        TRY(check(count, "read a file"));
        if (count == 0) break;
        hash.add({buffer, static_cast<std::size_t>(count)});
        done += count;
    }
    state.size = done;
    state.sha256 = hash.finish();
    return {};
}

} // namespace

FileTime fileTimeNow() {
    timespec now{};
    ::clock_gettime(CLOCK_REALTIME, &now);
    return nanoseconds(now);
}

std::string sha256Of(std::string_view bytes) {
    Sha256 hash;
    hash.add(bytes);
    return hash.finish();
}

Result<Tree> Tree::open(const std::string& folder) {
    return Tree(TRY(openNoLinks(folder, O_PATH | O_DIRECTORY)));
}

Result<Entry> Tree::stat(const std::string& path) {
    Entry entry;
    const auto found = inFolder(parentOf(path), [&](const Fd& folder) -> Result<> {
        entry = TRY(entryAt(folder, baseName(path)));
        return {};
    });
    if (!found && !meansAbsent(found.error())) return Failure(found.error());
    return entry;
}

Result<Entry> Tree::examine(const std::string& path) {
    Entry entry = TRY(stat(path));
    if (entry.state.kind == FileKind::Link) {
        const std::string target = TRY(read(path, PATH_MAX));
        entry.state = {FileKind::Link, 0, std::ssize(target), sha256Of(target)};
    } else if (entry.state.kind == FileKind::File) {
        const Fd file = TRY(openFile(path));
        entry = TRY(entryAt(file, ""));
        TRY(hashFile(file, entry.state));
    }
    return entry;
}

Result<Fd> Tree::openFile(const std::string& path) {
    Fd file;
    const auto opened = inFolder(parentOf(path), [&](const Fd& folder) -> Result<> {
        file = TRY(openRegular(folder, baseName(path)));
        return {};
    });
    if (opened) return file;
    errno = meansAbsent(opened.error()) ? ENOENT : opened.error().code;
    return systemError("read", path);
}

Result<std::string> Tree::read(const std::string& path, std::size_t limit) {
    std::string target;
    const auto isLink = inFolder(parentOf(path), [&](const Fd& folder) -> Result<> {
        target = TRY(readLink(folder.get(), baseName(path)));
        return {};
    });
    return isLink ? target : readAll(TRY(openFile(path)).get(), limit);
}

bool Tree::isOpenForWriting(const std::string& path) {
    const auto file = openFile(path);
    if (!file) return false;
    // The kernel refuses a read lease on just such a file. One that is granted ends with the descriptor;
    // should a writer come before that, the signal that says so is one that is ignored by default.
    ::fcntl(file->get(), F_SETSIG, SIGURG);
    return ::fcntl(file->get(), F_SETLEASE, F_RDLCK) != 0 && errno == EAGAIN;
}

Result<std::vector<std::string>> Tree::list(const std::string& path) {
    std::vector<std::string> names;
    const auto listed = inFolder(path, [&](const Fd& folder) -> Result<> {
        names = TRY(listFolder(folder));
        return {};
    });
    if (!listed && !meansAbsent(listed.error())) return Failure(listed.error());
    std::ranges::sort(names);
    return names;
}

Result<> Tree::inFolder(const std::string& path, const std::function<Result<>(const Fd&)>& work) {
    auto done = inFolderAsItIs(path, work);
    if (done || done.error().code != EACCES) return done;
    std::list<LiftedMode> lifted;
    lifted.emplace_back(TRY(gatehouse::openFile(pathOf(m_root), O_PATH)), path.empty() ? S_IRWXU : S_IXUSR);
    const std::vector<std::string> names = componentsOf(path);
    for (const std::string& name : names)
        lifted.emplace_back(TRY(openBeneath(lifted.back().place(), name, O_PATH | O_DIRECTORY)),
                            &name == &names.back() ? S_IRWXU : S_IXUSR);
    return work(lifted.back().place());
}

Result<> Tree::inFolderAsItIs(const std::string& path, const std::function<Result<>(const Fd&)>& work) {
    if (!m_last || path != m_lastPath) {
        m_last = TRY(openBeneath(m_root, path, O_PATH | O_DIRECTORY));
        m_lastPath = path;
    }
    return work(m_last);
}

} // namespace gatehouse::stage

#include "sandbox/os/files.h"

#include "sandbox/os/paths.h"

#include <dirent.h>
#include <linux/openat2.h>
#include <poll.h>
#include <sys/syscall.h>

#include <atomic>
#include <climits>
#include <memory>

namespace gatehouse {
namespace {

constexpr int kMaxLinks = 40; // as the kernel

/// The kernel would stop at a NUL, and so open a path other than the one that was checked.
Result<> requireWholePath(const std::string& path) {
    if (!path.contains('\0')) return {};
    return Failure(Error{"a path cannot hold a NUL character", Fault::BadInput, EINVAL});
}

/// What openat2 does for us, for a kernel that lacks it, as gVisor does. No step follows a link, and ".."
/// goes back to a folder that was passed, wherever that has been moved since.
Result<Fd> openStepwise(int folder, const std::string& path, int flags, mode_t mode, bool staysBeneath) {
    const auto failWith = [&](int code) {
        errno = code;
        return systemError("open", path);
    };
    if (path.empty()) return failWith(ENOENT);
    std::vector<Fd> passed;
    if (path.starts_with('/')) {
        if (staysBeneath) return failWith(EXDEV);
        passed.push_back(TRY(own(::open("/", O_PATH | O_CLOEXEC), "open", path)));
    }
    std::vector<std::string> steps = componentsOf(path);
    if (steps.empty() || steps.back() == ".." || path.ends_with('/') || path.ends_with("/."))
        steps.emplace_back(".");
    for (const std::string& step : steps) {
        const int here = passed.empty() ? folder : passed.back().get();
        if (step == ".." && passed.empty() && staysBeneath) return failWith(EXDEV);
        if (step == ".." && (passed.size() > 1 || staysBeneath)) {
            passed.pop_back();
            continue;
        }
        const int wanted = &step == &steps.back() ? flags : O_PATH | O_DIRECTORY;
        Fd next(TEMP_FAILURE_RETRY(::openat(here, step.c_str(), wanted | O_NOFOLLOW | O_CLOEXEC, mode)));
        const int error = errno;
        // O_NOFOLLOW opens a link itself with O_PATH, and calls it no folder with O_DIRECTORY.
        const bool mayBeLink = next ? (wanted & (O_PATH | O_DIRECTORY)) == O_PATH : error == ENOTDIR;
        if (mayBeLink && !(wanted & O_NOFOLLOW) && (next ? readLink(next.get(), "") : readLink(here, step)))
            return failWith(ELOOP);
        if (!next) return failWith(error);
        if (step == "..") passed.clear();
        passed.push_back(std::move(next));
    }
    return std::move(passed.back());
}

Result<Fd> openResolving(int folder, const std::string& path, int flags, mode_t mode, unsigned resolve) {
    TRY(requireWholePath(path));
    static std::atomic<bool> lacksOpenat2 = false;
    if (lacksOpenat2) return openStepwise(folder, path, flags, mode, resolve & RESOLVE_BENEATH);
    const open_how how{static_cast<unsigned>(flags | O_CLOEXEC), (flags & O_CREAT) ? mode : 0, resolve};
    long fd = -1;
    // EAGAIN: a rename elsewhere raced with the look-up.
    for (int attempt = 0; attempt < 64; ++attempt) {
        fd = ::syscall(SYS_openat2, folder, path.c_str(), &how, sizeof how);
        if (fd >= 0 || (errno != EAGAIN && errno != EINTR)) break;
    }
    if (fd >= 0 || errno != ENOSYS) return own(fd, "open", path);
    lacksOpenat2 = true;
    return openResolving(folder, path, flags, mode, resolve);
}

Result<> removeAt(const Fd& parent, const std::string& name) {
    if (::unlinkat(parent.get(), name.c_str(), 0) == 0 || errno == ENOENT) return {};
    if (errno != EISDIR) return systemError("remove", name);
    const Fd folder = TRY(openBeneath(parent, name, O_PATH | O_DIRECTORY));
    ::chmod(pathOf(folder).c_str(), S_IRWXU);
    for (const std::string& child : TRY(listFolder(folder)))
        TRY(removeAt(folder, child));
    return check(::unlinkat(parent.get(), name.c_str(), AT_REMOVEDIR), "remove", name);
}

} // namespace

Result<Fd> openFile(const std::string& path, int flags, mode_t mode) {
    TRY(requireWholePath(path));
    return own(::open(path.c_str(), flags | O_CLOEXEC, mode), "open", path);
}

Result<Fd> openNoLinks(const std::string& path, int flags, mode_t mode) {
    return openResolving(AT_FDCWD, path, flags, mode, RESOLVE_NO_SYMLINKS);
}

Result<Fd> openBeneath(const Fd& folder, const std::string& path, int flags, mode_t mode) {
    return openResolving(folder.get(), path.empty() ? "." : path, flags, mode,
                         RESOLVE_BENEATH | RESOLVE_NO_SYMLINKS);
}

Result<struct stat> statusOf(const Fd& file) {
    struct stat status{};
    TRY(check(::fstat(file.get(), &status), "examine a file"));
    return status;
}

Result<std::string> readLink(int folder, const std::string& name) {
    std::string target(PATH_MAX, '\0');
    const ssize_t length = ::readlinkat(folder, name.c_str(), target.data(), target.size());
    TRY(check(length, "read the link", name));
    target.resize(static_cast<std::size_t>(length));
    return target;
}

Result<std::vector<std::string>> listFolder(const Fd& folder) {
    Fd reader = TRY(openBeneath(folder, "", O_RDONLY | O_DIRECTORY));
    const std::unique_ptr<DIR, int (*)(DIR*)> stream(::fdopendir(reader.get()), ::closedir);
    if (!stream) return systemError("list a folder");
    reader.release();
    std::vector<std::string> found;
    while (const dirent* entry = ::readdir(stream.get())) {
        const std::string_view name = entry->d_name;
        if (name != "." && name != "..") found.emplace_back(name);
    }
    return found;
}

Result<std::string> readAll(int fd, std::size_t limit) {
    std::string bytes;
    char buffer[16 * 1024];
    while (true) {
        const ssize_t count = TEMP_FAILURE_RETRY(::read(fd, buffer, sizeof buffer));
        TRY(check(count, "read"));
        if (count == 0) return bytes;
        bytes.append(buffer, static_cast<std::size_t>(count));
        if (bytes.size() > limit)
            return Failure(Error{fmt::format("it is larger than {} bytes", limit), Fault::BadInput, EFBIG});
    }
}

Result<std::string> readFile(const std::string& path, std::size_t limit) {
    // O_NONBLOCK: a pipe in the file's place must not hold the caller up.
    const Fd file = TRY(openFile(path, O_RDONLY | O_NONBLOCK | O_NOCTTY));
    auto bytes = readAll(file.get(), limit);
    if (!bytes) bytes.error().message = fmt::format("{}: {}", path, bytes.error().message);
    return bytes;
}

Result<> writeAll(int fd, std::string_view bytes) {
    while (!bytes.empty()) {
        const ssize_t count = TEMP_FAILURE_RETRY(::write(fd, bytes.data(), bytes.size()));
        if (count < 0 && errno == EAGAIN) {
            pollfd writable{fd, POLLOUT, 0};
            ::poll(&writable, 1, -1);
            continue;
        }
        TRY(check(count, "write"));
        bytes.remove_prefix(static_cast<std::size_t>(count));
    }
    return {};
}

Result<> replaceFile(const std::string& path, std::string_view bytes) {
    // A name of its own, since another thread may be replacing the same file.
    std::string draft = path + ".XXXXXX";
    const Fd file = TRY(own(::mkostemp(draft.data(), O_CLOEXEC), "write", path));
    auto replaced = writeAll(file.get(), bytes);
    if (replaced) replaced = check(::fsync(file.get()), "save");
    if (replaced) replaced = check(::rename(draft.c_str(), path.c_str()), "replace");
    if (!replaced) {
        ::unlink(draft.c_str());
        errno = replaced.error().code;
        return systemError("write", path);
    }
    const Fd folder = TRY(openFile(parentOf(path), O_RDONLY | O_DIRECTORY));
    return check(::fsync(folder.get()), "save", path);
}

Result<> makePrivateFolders(const std::string& path) {
    if (::mkdir(path.c_str(), S_IRWXU) == 0 || errno == EEXIST) return {};
    if (errno != ENOENT || parentOf(path).empty()) return systemError("create the folder", path);
    TRY(makePrivateFolders(parentOf(path)));
    if (::mkdir(path.c_str(), S_IRWXU) == 0 || errno == EEXIST) return {};
    return systemError("create the folder", path);
}

Result<> removeTree(const std::string& path) {
    const auto parent = openFile(parentOf(path), O_PATH | O_DIRECTORY);
    if (!parent) return parent.error().code == ENOENT ? Result<>() : Failure(parent.error());
    return removeAt(*parent, baseName(path));
}

Result<std::string> resolveLinks(const std::string& path) {
    const std::vector<std::string> given = componentsOf(path);
    std::vector<std::string> ahead(given.rbegin(), given.rend());
    std::string resolved = "/";
    for (int links = 0; !ahead.empty();) {
        std::string next = normalPath(ahead.back(), resolved);
        ahead.pop_back();
        const auto target = readLink(AT_FDCWD, next);
        if (!target) {
            resolved = std::move(next);
            continue;
        }
        if (++links > kMaxLinks) {
            errno = ELOOP;
            return systemError("follow the links in", path);
        }
        if (target->starts_with('/')) resolved = "/";
        const std::vector<std::string> steps = componentsOf(*target);
        ahead.insert(ahead.end(), steps.rbegin(), steps.rend());
    }
    return resolved;
}

std::string pathOf(const Fd& file) {
    return fmt::format("/proc/self/fd/{}", file.get());
}

} // namespace gatehouse

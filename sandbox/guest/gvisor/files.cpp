#include "sandbox/guest/gvisor/files.h"

#include "sandbox/guest/device_folder.h"
#include "sandbox/os/files.h"
#include "sandbox/os/paths.h"
#include "sandbox/worker/mount_point.h"

#include <link.h>
#include <sys/mount.h>
#include <sys/socket.h>
#include <sys/sysinfo.h>
#include <sys/un.h>

#include <algorithm>
#include <span>

namespace gatehouse::sandbox::gvisor {
namespace {

constexpr const char* kOwnFolder = "/tmp";
constexpr const char* kSessionStore = "/tmp/session";
constexpr const char* kDeviceFolder = "/tmp/dev";
constexpr const char* kPreloadCopy = "/tmp/preload.so";

constexpr unsigned char kPreloadBytes[] = {
#include "sandbox/guest/gvisor/preload.inc"
};

Result<> mountMemory(const std::string& place, const std::string& options) {
    return check(::mount("gatehouse", place.c_str(), "tmpfs", MS_NOSUID, options.c_str()), "mount", place);
}

/// gVisor follows no link at the end of either path, and leaves out what is mounted below `source`.
Result<> bindOver(const std::string& source, const std::string& place) {
    return check(::mount(source.c_str(), place.c_str(), nullptr, MS_BIND, nullptr), "mount", place);
}

/// Not gVisor's own /dev, which also has FUSE and tunnels.
Result<> makeDeviceFolder() {
    TRY(check(::mkdir(kDeviceFolder, 0755), "create", kDeviceFolder));
    const Fd folder = TRY(openFile(kDeviceFolder, O_RDONLY | O_DIRECTORY));
    TRY(fillDeviceFolder(folder));
    return check(::fchown(folder.get(), kGuestsOwnId, kGuestsOwnId), "protect", kDeviceFolder);
}

Result<> writePreloadLibrary() {
    const Fd file = TRY(openFile(kPreloadCopy, O_WRONLY | O_CREAT, 0555));
    TRY(writeAll(file.get(), {reinterpret_cast<const char*>(kPreloadBytes), sizeof kPreloadBytes}));
    return check(::fchown(file.get(), kGuestsOwnId, kGuestsOwnId), "protect", kPreloadCopy);
}

/// A session's folder that cannot be written only holds other mounts, as the view's own copy does.
bool isInMemory(const Mount& mount) {
    return mount.kind == MountKind::Session && mount.readOnly.empty();
}

/// Whether the view's own files are out of sight at `path`, once these mounts are made.
bool isCovered(const std::string& path, std::span<const Mount> earlier) {
    const auto around = std::find_if(earlier.rbegin(), earlier.rend(),
                                     [&](const Mount& mount) { return isWithin(path, mount.path); });
    return around != earlier.rend() && isInMemory(*around);
}

/// The way to `path` may cross folders in which a command leaves links, so only descriptors name it.
Result<> placeIn(const Fd& root, const std::string& path, const std::string& source, mode_t type) {
    const Fd folder = TRY(makeFolderIn(root, parentOf(path)));
    const std::string name = baseName(path);
    TRY(makeMountPoint(folder, joinPath("/", name), type));
    return bindOver(source, joinPath(pathOf(folder), name));
}

Result<> addSessionFolder(const Fd& root, const Mount& mount) {
    const std::string folder = joinPath(kSessionStore, mount.source);
    TRY(makePrivateFolders(folder));
    return placeIn(root, mount.path, folder, S_IFDIR);
}

/// Shows again what the view has at `path`, if anything.
Result<> uncover(const Fd& root, const Fd& view, const std::string& path) {
    const auto folder = openBeneath(view, relativeTo(parentOf(path), "/"), O_PATH | O_DIRECTORY);
    const std::string name = baseName(path);
    struct stat status{};
    if (!folder || ::fstatat(folder->get(), name.c_str(), &status, AT_SYMLINK_NOFOLLOW) != 0) return {};
    if (S_ISLNK(status.st_mode)) return makeLinkIn(root, path, TRY(readLink(folder->get(), name)));
    return placeIn(root, path, joinPath(pathOf(*folder), name), status.st_mode);
}

/// A view has no room for the call's sockets, so their folder is made anew, with all else that it holds.
Result<> addSocketFolder(const std::string& root, const std::string& view) {
    const std::string path = parentOf(kInnerAgentSocket);
    TRY(mountMemory(root + path, fmt::format("mode=0755,uid={0},gid={0}", kGuestsOwnId)));
    const Fd real = TRY(openFile(view + path, O_PATH));
    for (const std::string& name : TRY(listFolder(real))) {
        const std::string source = joinPath(pathOf(real), name);
        const std::string place = joinPath(root + path, name);
        struct stat status{};
        TRY(check(::lstat(source.c_str(), &status), "examine", name));
        TRY(check(S_ISDIR(status.st_mode) ? ::mkdir(place.c_str(), 0) : ::mknod(place.c_str(), S_IFREG, 0),
                  "create", place));
        TRY(bindOver(source, place));
    }
    const std::string library = root + kPreloadLibrary;
    TRY(check(::mknod(library.c_str(), S_IFREG, 0), "create", library));
    return bindOver(kPreloadCopy, library);
}

} // namespace

Result<> prepareGuestFiles() {
    TRY(mountMemory(kOwnFolder, "mode=0700"));
    TRY(makeDeviceFolder());
    TRY(writePreloadLibrary());
    struct sysinfo machine{};
    TRY(check(::sysinfo(&machine), "measure the memory"));
    TRY(makePrivateFolders(kSessionStore));
    return mountMemory(kSessionStore,
                       fmt::format("mode=0700,size={}", machine.totalram * machine.mem_unit / 4));
}

std::vector<Fd> holdCommonFiles(const GuestView& view) {
    std::vector<std::string> paths{"/bin/bash", "/bin/sh", "/etc/ld.so.cache",
                                   "/usr/lib/locale/locale-archive"};
    const auto addLibrary = [](dl_phdr_info* library, std::size_t, void* list) {
        if (const std::string_view path = library->dlpi_name; path.starts_with('/'))
            static_cast<std::vector<std::string>*>(list)->emplace_back(path);
        return 0;
    };
    ::dl_iterate_phdr(addLibrary, &paths);
    const auto libc = std::ranges::find(paths, "libc.so.6", baseName);
    const std::string libraries = libc == paths.end() ? "/usr/lib" : parentOf(*libc);
    for (const char* name : {"libtinfo.so.6", "gconv/gconv-modules.cache"})
        paths.push_back(joinPath(libraries, name));
    for (const char* category :
         {"ADDRESS", "COLLATE", "CTYPE", "IDENTIFICATION", "MEASUREMENT", "MESSAGES/SYS_LC_MESSAGES",
          "MONETARY", "NAME", "NUMERIC", "PAPER", "TELEPHONE", "TIME"})
        paths.push_back(fmt::format("/usr/lib/locale/C.utf8/LC_{}", category));

    std::vector<Fd> held;
    const std::string root = joinPath(kViewsFolder, view.name);
    for (const std::string& path : paths) {
        const auto real = resolveLinks(path);
        if (auto file = real ? openFile(root + *real, O_RDONLY) : Failure(real.error()))
            held.push_back(std::move(*file));
    }
    return held;
}

void flushClosedFiles() {
    // A batch goes at once when it frees a deleted file.
    const std::string path = joinPath(kViewsFolder, "flush");
    if (const auto file = openFile(path, O_RDONLY | O_CREAT, S_IRUSR)) ::unlink(path.c_str());
}

CallRoot::CallRoot(const std::string& name) : m_path(joinPath(kOwnFolder, "call-" + name)) {}

Result<> CallRoot::build(const GuestView& view) const {
    const std::string shared = joinPath(kViewsFolder, view.name);
    TRY(makePrivateFolders(m_path));
    TRY(bindOver(shared, m_path));
    TRY(check(::mount("proc", (m_path + "/proc").c_str(), "proc", MS_NOSUID | MS_NOEXEC, nullptr),
              "mount /proc"));
    TRY(bindOver(kDeviceFolder, m_path + "/dev"));
    TRY(bindOver("/dev/pts", m_path + "/dev/pts"));
    TRY(addSocketFolder(m_path, shared));

    const Fd root = TRY(openFile(m_path, O_PATH));
    const Fd original = TRY(openFile(shared, O_PATH));
    const std::span mounts(view.spec.mounts);
    for (std::size_t index = 0; index < mounts.size(); ++index) {
        const Mount& mount = mounts[index];
        if (!isInMemory(mount) && !isCovered(mount.path, mounts.first(index))) continue;
        const auto added =
            isInMemory(mount) ? addSessionFolder(root, mount) : uncover(root, original, mount.path);
        if (!added) return fail("cannot give the sandbox {}: {}", mount.path, added.error().message);
    }
    return {};
}

Result<Fd> CallRoot::listenAt(std::string_view socket) const {
    const std::string path = m_path + std::string(socket);
    sockaddr_un name{.sun_family = AF_UNIX};
    path.copy(name.sun_path, sizeof name.sun_path - 1);
    Fd listener = TRY(own(::socket(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC | SOCK_NONBLOCK, 0), "make a socket"));
    TRY(check(::bind(listener.get(), reinterpret_cast<const sockaddr*>(&name), sizeof name), "create",
              socket));
    TRY(check(::listen(listener.get(), SOMAXCONN), "listen at", socket));
    return listener;
}

Result<> CallRoot::lendTerminal(const std::string& device) const {
    return bindOver(device, m_path + "/dev/tty");
}

Result<> CallRoot::enter() const {
    TRY(check(::chroot(m_path.c_str()), "enter the root"));
    return check(::chdir("/"), "enter the root");
}

void CallRoot::remove() const {
    ::umount2(m_path.c_str(), MNT_DETACH);
    ::rmdir(m_path.c_str());
}

} // namespace gatehouse::sandbox::gvisor

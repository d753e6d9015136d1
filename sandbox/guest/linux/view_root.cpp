#include "sandbox/guest/linux/view_root.h"

#include "sandbox/guest/device_folder.h"
#include "sandbox/os/files.h"
#include "sandbox/os/paths.h"
#include "sandbox/worker/mount_point.h"
#include "sandbox/worker/mounts.h"

#include <sched.h>
#include <sys/mount.h>
#include <sys/syscall.h>

#include <algorithm>
#include <thread>

namespace gatehouse::sandbox::microvm {
namespace {

/// The engine's copy of a view decides what can be read and written. This only picks the share for each part.
class ViewComposer {
public:
    explicit ViewComposer(const std::string& name)
        : m_fixed(joinPath(kViewsFolder, name)), m_live(joinPath(kLiveViews, name)) {}

    Result<> start() {
        TRY(check(::mount(m_fixed.c_str(), kNewRoot, nullptr, MS_BIND, nullptr), "mount the view"));
        m_root = TRY(openNoLinks(kNewRoot, O_PATH));
        return addDevices();
    }

    Result<> add(const Mount& mount) {
        const bool isCovered = std::ranges::any_of(
            m_covers, [&](const std::string& cover) { return isWithin(mount.path, cover); });
        const std::string from = TRY(sourceOf(mount));
        if (!isCovered && from == m_fixed + mount.path) return {}; // the root has it

        const auto source = openNoLinks(from, O_PATH | O_NOFOLLOW);
        if (!source) return source.error().code == ENOENT ? Result<>() : Failure(source.error());
        const mode_t type = TRY(statusOf(*source)).st_mode;
        if (S_ISLNK(type)) return makeLinkIn(m_root, mount.path, TRY(readLink(source->get(), "")));

        Fd tree = TRY(cloneTree(*source));
        const bool isLentForReading =
            mount.kind == MountKind::Staged && mount.readOnly == std::vector<std::string>{""};
        if (!mount.isWritable() || isLentForReading) TRY(restrictTree(tree, MOUNT_ATTR_RDONLY));
        TRY(attach(tree, TRY(makeMountPoint(m_root, mount.path, type))));
        m_covers.push_back(mount.path);
        if (mount.kind == MountKind::Session && !mount.readOnly.empty()) m_frames.push_back(std::move(tree));
        return {};
    }

    Result<> enter() {
        mount_attr readOnly{.attr_set = MOUNT_ATTR_RDONLY};
        for (const Fd& frame : m_frames)
            TRY(check(::mount_setattr(frame.get(), "", AT_EMPTY_PATH, &readOnly, sizeof readOnly),
                      "seal a folder"));
        TRY(check(::fchdir(m_root.get()), "enter the view"));
        TRY(check(::syscall(SYS_pivot_root, ".", "."), "switch roots"));
        TRY(check(::umount2(".", MNT_DETACH), "drop the guest's root"));
        return check(::chdir("/"), "enter the view");
    }

private:
    Result<> addDevices() {
        const std::string path = joinPath(kNewRoot, "dev");
        TRY(check(::mount("gatehouse", path.c_str(), "tmpfs", MS_NOSUID, "mode=0755"), "mount /dev"));
        Fd folder = TRY(openNoLinks(path, O_PATH));
        TRY(fillDeviceFolder(folder));
        m_frames.push_back(std::move(folder));
        m_covers.emplace_back("/dev");
        return check(::mount("devpts", (path + "/pts").c_str(), "devpts", MS_NOSUID | MS_NOEXEC,
                             "newinstance,ptmxmode=0666,mode=0620,max=256"),
                     "mount /dev/pts");
    }

    Result<std::string> sourceOf(const Mount& mount) const {
        switch (mount.kind) {
        case MountKind::System: return isEnginesToo(mount) ? mount.path : m_fixed + mount.path;
        case MountKind::Owned: return m_fixed + mount.path;
        case MountKind::Sealed:
        case MountKind::Staged:
        case MountKind::Private: return m_live + mount.path;
        case MountKind::Session: break;
        }
        std::string folder = joinPath(kSessionFolders, mount.source);
        TRY(makePrivateFolders(folder));
        return folder;
    }

    /// The engine's /usr is cached once for all views.
    bool isEnginesToo(const Mount& mount) const {
        struct stat engines{}, views{};
        return mount.path == "/usr" && mount.source == mount.path && mount.hidden.empty() &&
               ::lstat(mount.path.c_str(), &engines) == 0 &&
               ::lstat((m_fixed + mount.path).c_str(), &views) == 0 && engines.st_ino == views.st_ino;
    }

    const std::string m_fixed;
    const std::string m_live;
    Fd m_root;
    std::vector<std::string> m_covers; ///< Where the root's own files do not show.
    std::vector<Fd> m_frames;          ///< Writable until the mount points in them are made.
};

} // namespace

Result<> enterView(const GuestView& view) {
    TRY(check(::unshare(CLONE_NEWNS), "copy the guest's mounts"));
    ViewComposer composer(view.name);
    TRY(composer.start());
    for (const Mount& mount : view.spec.mounts)
        if (const auto added = composer.add(mount); !added)
            return fail("cannot give the guest {}: {}", mount.path, added.error().message);
    return composer.enter();
}

void forgetView(const GuestView& view) {
    // Creating a name is the one thing for which the kernel looks it up anew. The share is read-only.
    const std::string folder = joinPath(kViewsFolder, view.name);
    for (std::chrono::milliseconds pause(5); ::mkdir(folder.c_str(), 0) != 0 && errno == EEXIST; pause *= 2)
        std::this_thread::sleep_for(pause);
}

} // namespace gatehouse::sandbox::microvm

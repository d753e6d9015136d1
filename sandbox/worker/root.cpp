#include "sandbox/worker/root.h"

#include "sandbox/os/files.h"
#include "sandbox/os/paths.h"
#include "sandbox/worker/devices.h"
#include "sandbox/worker/mask.h"
#include "sandbox/worker/mount_point.h"
#include "sandbox/worker/mounts.h"
#include "sandbox/worker/privileges.h"

#include <sched.h>
#include <sys/mount.h>
#include <sys/syscall.h>
#include <sys/wait.h>

namespace gatehouse::sandbox {
namespace {

constexpr unsigned kWritable = MOUNT_ATTR_NOSUID | MOUNT_ATTR_NODEV;
constexpr unsigned kReadOnly = kWritable | MOUNT_ATTR_RDONLY;

// The workbench is the session's; each launcher covers "view" with a tmpfs of its own.
std::string onBench(std::string_view name) {
    return joinPath(kWorkbench, name);
}

Result<> mountTmpfs(const std::string& path) {
    TRY(makePrivateFolders(path));
    return check(::mount("gatehouse", path.c_str(), "tmpfs", MS_NOSUID | MS_NODEV, "mode=0755"),
                 "mount a tmpfs");
}

Result<Source> gatherRealSource(const Mount& mount, RealTrees& trees) {
    const auto place = openNoLinks(mount.source, O_PATH | O_NOFOLLOW);
    if (!place) {
        const bool gone = place.error().code == ENOENT || place.error().code == EACCES;
        return gone && !mount.isWritable() ? Result<Source>() : Failure(place.error());
    }
    const mode_t type = TRY(statusOf(*place)).st_mode;
    if (S_ISLNK(type)) return Source{.link = TRY(readLink(place->get(), ""))};
    if (!S_ISDIR(type) && !S_ISREG(type)) return Source{};
    const Reader reader = mount.kind == MountKind::System ? Reader::Anyone : Reader::Owner;
    return Source{.tree = TRY(trees.clone(*place, mount.source, reader))};
}

/// Assembles one root in a fresh tmpfs.
class RootBuilder {
public:
    explicit RootBuilder(Fd root) : m_root(std::move(root)) {}

    Result<> addFile(const std::string& path, std::string_view text) const {
        const Fd folder = TRY(makeFolderIn(m_root, parentOf(path)));
        return writeAll(TRY(openBeneath(folder, baseName(path), O_WRONLY | O_CREAT | O_EXCL, 0644)).get(),
                        text);
    }

    Result<> addDevices(std::vector<std::string> devices) const {
        for (const DeviceNode& node : kDeviceNodes)
            devices.push_back(joinPath("/dev", node.name));
        for (const std::string& device : devices) {
            const Fd tree = TRY(cloneTree(TRY(openFile(device, O_PATH))));
            TRY(place(tree, device, MOUNT_ATTR_NOSUID | MOUNT_ATTR_RDONLY));
        }
        for (const auto& [name, target] : kDeviceLinks)
            TRY(makeLinkIn(m_root, joinPath("/dev", name), target));
        const Fd terminals = TRY(makeFolderIn(m_root, "/dev/pts"));
        return check(::mount("devpts", pathOf(terminals).c_str(), "devpts", MS_NOSUID | MS_NOEXEC,
                             "newinstance,ptmxmode=0666,mode=0620,max=256"),
                     "mount /dev/pts");
    }

    /// The kernel lets a call mount its own /proc only where a whole one is mounted already.
    /// This one belongs to a PID namespace that has ended, so it shows no process.
    Result<> addEmptyProc() const {
        TRY(makeFolderIn(m_root, "/proc"));
        const std::string folder = onBench("view/root/proc");
        const pid_t child = TRY(forkInto(CLONE_NEWPID));
        if (child == 0)
            ::_exit(::mount("proc", folder.c_str(), "proc", MS_NOSUID | MS_NODEV | MS_NOEXEC, nullptr) ? errno
                                                                                                       : 0);
        int status = 0;
        TRY(check(::waitpid(child, &status, 0), "wait for /proc"));
        if (status == 0) return {};
        errno = WEXITSTATUS(status);
        return fail("{}. Containers that mask parts of /proc forbid this; `gatehouse doctor` prints the fix",
                    systemError("mount a new /proc").error().message);
    }

    Result<> add(const Mount& mount, Source source) {
        if (!source.link.empty()) return makeLinkIn(m_root, mount.path, source.link);
        if (mount.kind == MountKind::Session) source.tree = TRY(sessionFolder(mount.source));
        if (!source.tree) return {};
        const bool needsOverlay =
            mount.kind == MountKind::Sealed || (!mount.isWritable() && !mount.hidden.empty());
        if (needsOverlay && S_ISDIR(TRY(statusOf(source.tree)).st_mode)) {
            auto sealed = seal(mount, source.tree);
            if (!sealed && mount.optional) {
                m_built.omitted[mount.path] = sealed.error().message;
                return {};
            }
            source.tree = TRY(std::move(sealed));
        }
        const bool isLentForReading =
            mount.kind == MountKind::Staged && mount.readOnly == std::vector<std::string>{""};
        TRY(place(source.tree, mount.path, mount.isWritable() && !isLentForReading ? kWritable : kReadOnly));
        // It stays writable until the mount points in it are made.
        if (mount.kind == MountKind::Session && !mount.readOnly.empty())
            m_frames.push_back(std::move(source.tree));
        return mount.kind == MountKind::Staged ? guardStaged(mount, source.tree) : Result<>();
    }

    Result<BuiltRoot> enter() {
        mount_attr readOnly{.attr_set = MOUNT_ATTR_RDONLY};
        for (const Fd& frame : std::exchange(m_frames, {}))
            TRY(check(::mount_setattr(frame.get(), "", AT_EMPTY_PATH, &readOnly, sizeof readOnly),
                      "seal a folder"));
        TRY(check(::mount_setattr(m_root.get(), "", AT_EMPTY_PATH, &readOnly, sizeof readOnly),
                  "seal the root"));
        TRY(check(::fchdir(m_root.get()), "enter the root"));
        TRY(check(::syscall(SYS_pivot_root, ".", "."), "switch roots"));
        TRY(check(::umount2(".", MNT_DETACH), "drop the machine's root"));
        TRY(check(::chdir("/"), "enter the root"));
        return std::move(m_built);
    }

private:
    Result<> place(const Fd& tree, const std::string& path, unsigned attributes) const {
        TRY(restrictTree(tree, attributes));
        return attach(tree, TRY(makeMountPoint(m_root, path, TRY(statusOf(tree)).st_mode)));
    }

    static Result<Fd> sessionFolder(const std::string& name) {
        const std::string folder = onBench("session/" + name);
        TRY(makePrivateFolders(folder));
        return cloneTree(TRY(openNoLinks(folder, O_PATH)));
    }

    Result<Fd> seal(const Mount& mount, const Fd& real) {
        const std::string name =
            fmt::format("view/sealed-{}", m_built.sealed.size() + m_built.omitted.size());
        const auto attached = TRY(attachToWorkbench(real, name + "/real"));
        const OverlayLayers layers{onBench(name + "/mask"), attached};
        TRY(TRY(Mask::create(layers.mask, layers.real)).hide(mount.hidden));
        m_built.sealed.push_back(TRY(mountOverlay(layers, onBench(name + "/merged"), mount.path)));
        return cloneTree(TRY(openNoLinks(onBench(name + "/merged"), O_PATH)));
    }

    /// Covers the hidden paths that the stage's mask leaves: those that another call may be allowed, and
    /// those that were staged earlier, since the mask lies under the writes.
    static Result<> guardStaged(const Mount& mount, const Fd& tree) {
        for (const std::string& path : mount.readOnly)
            if (const auto target = openBeneath(tree, path, O_PATH); target && !path.empty())
                TRY(cover(*target, *target));
        for (const std::string& path : mount.hidden) {
            const auto target = openBeneath(tree, path, O_PATH);
            if (!target) continue;
            const mode_t type = TRY(statusOf(*target)).st_mode;
            const Fd bench = TRY(openNoLinks(onBench("view"), O_PATH));
            TRY(cover(*target, TRY(makeMountPoint(bench, S_ISDIR(type) ? "no-folder" : "no-file", type))));
        }
        return {};
    }

    static Result<> cover(const Fd& target, const Fd& with) {
        const Fd tree = TRY(cloneTree(with));
        TRY(restrictTree(tree, kReadOnly));
        return attach(tree, target);
    }

    Fd m_root;
    std::vector<Fd> m_frames; ///< Session folders that only hold other mounts.
    BuiltRoot m_built;
};

} // namespace

Result<std::vector<Source>> gatherSources(const ViewSpec& spec, std::vector<Fd> staged) {
    std::vector<Source> sources;
    RealTrees trees;
    std::size_t nextStaged = 0;
    for (const Mount& mount : spec.mounts) {
        if (mount.kind == MountKind::Staged)
            sources.push_back({.tree = std::move(staged.at(nextStaged++))});
        else
            sources.push_back(mount.kind == MountKind::Session ? Source{}
                                                               : TRY(gatherRealSource(mount, trees)));
    }
    return sources;
}

Result<BuiltRoot> enterNewRoot(const ViewSpec& spec, std::vector<Source> sources) {
    TRY(mountTmpfs(onBench("view")));
    TRY(mountTmpfs(onBench("view/root")));
    RootBuilder root(TRY(openNoLinks(onBench("view/root"), O_PATH)));
    for (const auto& [path, text] : spec.files)
        TRY(root.addFile(path, text));
    TRY(root.addDevices(spec.devices));
    TRY(root.addEmptyProc());
    for (std::size_t index = 0; index < spec.mounts.size(); ++index)
        if (const auto added = root.add(spec.mounts[index], std::move(sources[index])); !added)
            return fail("cannot give the sandbox {}: {}", spec.mounts[index].path, added.error().message);
    return root.enter();
}

} // namespace gatehouse::sandbox

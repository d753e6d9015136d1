#include "sandbox/worker/mounts.h"

#include "sandbox/account.h"
#include "sandbox/os/files.h"
#include "sandbox/os/paths.h"
#include "sandbox/worker/privileges.h"

#include <sys/mount.h>

namespace gatehouse::sandbox {
namespace {

Result<> setAttributes(const Fd& tree, mount_attr attributes) {
    return check(
        ::mount_setattr(tree.get(), "", AT_EMPTY_PATH | AT_RECURSIVE, &attributes, sizeof attributes),
        "set a mount's attributes");
}

std::string_view whyNoOverlay(int code) {
    switch (code) {
    case EINVAL:
        return "That happens when another file system is mounted inside the folder (use a folder without "
               "one), or when Gatehouse's state is on a network or overlay file system (move it with --home)";
    case ENODEV: return "This kernel has no overlayfs (`sudo modprobe overlay` may load it)";
    case EPERM:
    case EACCES:
        return "This kernel, or a security module, keeps overlayfs from ordinary users (`gatehouse doctor` "
               "checks this machine)";
    default:
        return "The folder's file system, or that of Gatehouse's state, cannot carry one (`gatehouse doctor` "
               "checks this machine)";
    }
}

} // namespace

Result<> RealTrees::showAsStandIn(const Fd& tree, const std::string& path) {
    const struct stat status = TRY(statusOf(tree));
    Fd& mapping = m_mappings[{status.st_uid, status.st_gid}];
    if (!mapping) mapping = TRY(standInMapping(status.st_uid, status.st_gid));
    const auto mapped = setAttributes(
        tree, {.attr_set = MOUNT_ATTR_IDMAP, .userns_fd = static_cast<unsigned>(mapping.get())});
    // Where the file system cannot map ids, what anyone may read still serves for reading.
    if (mapped || (status.st_mode & S_IROTH)) return {};
    return fail("Gatehouse runs as root, and the file system of {} cannot lend root's files to a sandbox "
                "({}); run Gatehouse as an ordinary user",
                path, mapped.error().message);
}

Result<Fd> cloneTree(const Fd& place) {
    return own(
        ::open_tree(place.get(), "", OPEN_TREE_CLONE | OPEN_TREE_CLOEXEC | AT_EMPTY_PATH | AT_RECURSIVE),
        "copy a mount");
}

Result<Fd> RealTrees::clone(const Fd& place, const std::string& path, Reader reader) {
    auto tree = cloneTree(place);
    if (!tree)
        return fail("cannot mount {}: {}; `gatehouse doctor` checks this machine", path,
                    tree.error().message);
    // A copy of a shared mount would pass what we mount on it back to the machine.
    TRY(restrictTree(*tree, 0));
    if (reader == Reader::Owner && isMachineRoot()) TRY(showAsStandIn(*tree, path));
    return tree;
}

Result<> attach(const Fd& tree, const Fd& place) {
    return check(
        ::move_mount(tree.get(), "", place.get(), "", MOVE_MOUNT_F_EMPTY_PATH | MOVE_MOUNT_T_EMPTY_PATH),
        "attach a mount");
}

Result<std::string> attachToWorkbench(const Fd& tree, const std::string& name) {
    std::string place = joinPath(kWorkbench, name);
    TRY(makePrivateFolders(place));
    TRY(attach(tree, TRY(openNoLinks(place, O_PATH))));
    return place;
}

Result<> restrictTree(const Fd& tree, unsigned attributes) {
    return setAttributes(tree, {.attr_set = attributes, .propagation = MS_PRIVATE});
}

Result<> openWorkbench() {
    TRY(check(::mount(nullptr, "/", nullptr, MS_REC | MS_SLAVE, nullptr),
              "detach from the machine's mounts"));
    return check(::mount("gatehouse", kWorkbench, "tmpfs", MS_NOSUID | MS_NODEV, "mode=0700"),
                 "mount a tmpfs");
}

Result<Fd> mountOverlay(const OverlayLayers& layers, const std::string& place, const std::string& name) {
    // Every layer is on the workbench, so no path here holds a comma or colon.
    std::string options = fmt::format("userxattr,lowerdir={}:{}", layers.mask, layers.real);
    if (layers.store) options += fmt::format(",upperdir={0}/upper,workdir={0}/work", *layers.store);
    TRY(makePrivateFolders(place));
    if (::mount("gatehouse", place.c_str(), "overlay", MS_NOSUID | MS_NODEV, options.c_str()) != 0) {
        const Error cause = systemError("mount an overlay on", name).error();
        return fail(
            "{}. {}{}", cause.message, whyNoOverlay(cause.code),
            layers.store
                ? R"(. With writes = "direct" in the policy no overlay is needed, but there is no review or undo)"
                : "");
    }
    return own(::fspick(AT_FDCWD, place.c_str(), FSPICK_CLOEXEC), "hold the overlay on", name);
}

} // namespace gatehouse::sandbox

// The keeper: mounts one stage's overlay, and lends it to sandboxes.

#include "sandbox/account.h"
#include "sandbox/os/files.h"
#include "sandbox/os/paths.h"
#include "sandbox/worker/edits.h"
#include "sandbox/worker/mask.h"
#include "sandbox/worker/mounts.h"
#include "sandbox/worker/privileges.h"
#include "sandbox/worker/roles.h"

#include <sched.h>
#include <sys/file.h>

namespace gatehouse::sandbox {
namespace {

/// The kernel would allow a second mount of the same upper layer, with undefined results.
Result<Fd> lockStore(const std::string& store) {
    Fd lock = TRY(openNoLinks(store, O_RDONLY | O_DIRECTORY));
    TRY(check(::flock(lock.get(), LOCK_EX), "lock", store));
    return lock;
}

Result<OverlayLayers> attachLayers(const std::string& folder, const std::string& store) {
    const bool asRoot = isMachineRoot();
    if (!asRoot) TRY(enterNewNamespaces(CLONE_NEWNS));
    RealTrees trees;
    const Fd realTree =
        TRY(trees.clone(TRY(openNoLinks(folder, O_PATH | O_DIRECTORY)), folder, Reader::Owner));
    const Fd storeTree =
        TRY(trees.clone(TRY(openNoLinks(store, O_PATH | O_DIRECTORY)), store, Reader::Owner));
    if (asRoot) {
        TRY(leaveRoot());
        TRY(enterNewNamespaces(CLONE_NEWNS));
    }
    TRY(openWorkbench());
    OverlayLayers layers;
    layers.real = TRY(attachToWorkbench(realTree, "real"));
    layers.store = TRY(attachToWorkbench(storeTree, "store"));
    // Layers on one file system keep inode numbers steady, but one lower layer may not lie inside another.
    layers.mask = joinPath(isWithin(store, folder) ? kWorkbench : *layers.store, "mask");

    const std::string upper = joinPath(*layers.store, "upper");
    TRY(makePrivateFolders(upper));
    TRY(makePrivateFolders(joinPath(*layers.store, "work")));
    // The overlay's top folder shows the upper layer's mode.
    TRY(check(::chmod(upper.c_str(), TRY(statusOf(realTree)).st_mode & ACCESSPERMS), "set the mode of",
              upper));
    return layers;
}

Result<> putEdits(Parcel& request, const Fd& merged, const Mask& mask) {
    for (const json::value& each : arrayAt(request.body, "put")) {
        const json::object& fields = each.as_object();
        Edit edit{.path = textAt(fields, "path"),
                  .kind = enumAt<Edit::Kind>(fields, "kind").value(),
                  .mode = static_cast<unsigned>(integerAt(fields, "mode").value_or(0)),
                  .target = textAt(fields, "target")};
        if (const auto index = integerAt(fields, "contents"))
            edit.contents = std::move(request.descriptors.at(*index));
        // The mask lies under the writes, so it could not hide this one.
        if (edit.kind != Edit::Kind::Missing && mask.hides(edit.path)) continue;
        if (const auto made = makeEdit(merged, edit); !made) {
            errno = made.error().code;
            return systemError("update the staged", edit.path);
        }
    }
    return {};
}

Result<> serveKeeperRequest(const Channel& broker, Parcel parcel, const Fd& merged, Mask& mask) {
    const json::object& request = parcel.body;
    if (request.contains("put")) {
        TRY(putEdits(parcel, merged, mask));
        return broker.send({});
    }
    if (request.contains("hide")) {
        TRY(mask.hide(textsAt(request, "hide")));
        return broker.send({});
    }
    const std::string path = textAt(request, "lend");
    const auto loan = enumAt<Loan>(request, "as");
    if (loan == Loan::NewFile && !openBeneath(merged, path, O_PATH | O_NOFOLLOW))
        TRY(makePlaceholder(merged, path));
    const Fd place = TRY(openBeneath(merged, path, O_PATH));
    // The agent may have staged something else under the name that was granted.
    if ((TRY(statusOf(place)).st_mode & S_IFMT) != (loan == Loan::Folder ? S_IFDIR : S_IFREG))
        return Failure(Error{fmt::format("{} is of another kind", path), Fault::Failed, ENOENT});
    const Fd tree = TRY(cloneTree(place));
    return broker.send({}, {tree.get()});
}

} // namespace

Result<> keepOverlay(const Channel& broker) {
    const Parcel spec = TRY(broker.receive());
    const std::string folder = textAt(spec.body, "folder");
    const Fd lock = TRY(lockStore(textAt(spec.body, "store")));
    const OverlayLayers layers = TRY(attachLayers(folder, textAt(spec.body, "store")));
    Mask mask = TRY(Mask::create(layers.mask, layers.real));
    const std::string place = joinPath(kWorkbench, "merged");
    const Fd control = TRY(mountOverlay(layers, place, folder));
    const Fd merged = TRY(openNoLinks(place, O_PATH));
    TRY(broker.send({}, {control.get()}));

    while (true) {
        Parcel request = TRY(broker.receive());
        if (const auto served = serveKeeperRequest(broker, std::move(request), merged, mask); !served)
            broker.sendError(served.error());
    }
}

} // namespace gatehouse::sandbox

#include "sandbox/worker/mount_point.h"

#include "sandbox/os/files.h"
#include "sandbox/os/paths.h"

namespace gatehouse::sandbox {
namespace {

Result<Fd> ensureEntry(const Fd& folder, const std::string& name, mode_t mode) {
    const char* text = name.c_str();
    if (auto found = openBeneath(folder, name, O_PATH | O_NOFOLLOW)) {
        const mode_t type = TRY(statusOf(*found)).st_mode;
        if (!S_ISLNK(type) && S_ISDIR(type) == S_ISDIR(mode)) {
            // An earlier mount point that is now on the way to another.
            if ((type & ACCESSPERMS) == 0 && (mode & ACCESSPERMS) != 0) ::chmod(pathOf(*found).c_str(), mode);
            return found;
        }
        TRY(check(::unlinkat(folder.get(), text, S_ISDIR(type) ? AT_REMOVEDIR : 0), "replace", name));
    }
    const int made =
        S_ISDIR(mode) ? ::mkdirat(folder.get(), text, mode) : ::mknodat(folder.get(), text, mode, 0);
    // EEXIST: another session with the same HOME was quicker.
    if (made != 0 && errno != EEXIST) return systemError("create", name);
    return openBeneath(folder, name, S_ISDIR(mode) ? O_PATH | O_DIRECTORY : O_PATH);
}

} // namespace

Result<Fd> makeFolderIn(const Fd& root, const std::string& path) {
    Fd folder = TRY(openBeneath(root, "", O_PATH));
    for (const std::string& name : componentsOf(path))
        folder = TRY(ensureEntry(folder, name, S_IFDIR | 0755));
    return folder;
}

Result<Fd> makeMountPoint(const Fd& root, const std::string& path, mode_t type) {
    return ensureEntry(TRY(makeFolderIn(root, parentOf(path))), baseName(path),
                       S_ISDIR(type) ? S_IFDIR : S_IFREG);
}

Result<> makeLinkIn(const Fd& root, const std::string& path, const std::string& target) {
    const Fd folder = TRY(makeFolderIn(root, parentOf(path)));
    const std::string name = baseName(path);
    if (const auto old = readLink(folder.get(), name); old && *old != target)
        ::unlinkat(folder.get(), name.c_str(), 0);
    if (::symlinkat(target.c_str(), folder.get(), name.c_str()) == 0 || errno == EEXIST) return {};
    return systemError("create the link", path);
}

} // namespace gatehouse::sandbox

#include "sandbox/worker/edits.h"

#include "sandbox/os/files.h"
#include "sandbox/os/paths.h"

#include <sys/sendfile.h>
#include <sys/xattr.h>

namespace gatehouse::sandbox {
namespace {

bool isNoFolder(const Error& error) {
    return error.code == ENOENT || error.code == ENOTDIR || error.code == ELOOP;
}

Result<> removeEntry(const Fd& folder, const std::string& name) {
    return removeTree(joinPath(pathOf(folder), name));
}

enum class Obstacles { Stay, Go };

Result<Fd> reachFolder(const Fd& top, const std::string& path, Obstacles obstacles) {
    auto folder = openBeneath(top, path, O_PATH | O_DIRECTORY);
    if (folder || path.empty() || !isNoFolder(folder.error())) return folder;
    const Fd parent = TRY(reachFolder(top, parentOf(path), obstacles));
    const std::string name = baseName(path);
    if (obstacles == Obstacles::Go) ::unlinkat(parent.get(), name.c_str(), 0);
    if (::mkdirat(parent.get(), name.c_str(), ACCESSPERMS) != 0 && errno != EEXIST)
        return systemError("create the folder", name);
    return openBeneath(parent, name, O_PATH | O_DIRECTORY);
}

Result<> setMode(const Fd& place, unsigned mode) {
    if ((TRY(statusOf(place)).st_mode & ALLPERMS) == (mode & ACCESSPERMS)) return {};
    return check(::chmod(pathOf(place).c_str(), mode & ACCESSPERMS), "set a mode");
}

/// The file that is there if it can be rewritten, or else a new one in the place of whatever is.
Result<Fd> fileToFill(const Fd& folder, const std::string& name) {
    if (const auto place = openBeneath(folder, name, O_PATH | O_NOFOLLOW)) {
        const struct stat status = TRY(statusOf(*place));
        if (S_ISREG(status.st_mode) && status.st_nlink == 1) {
            auto file = openFile(pathOf(*place), O_WRONLY | O_NONBLOCK);
            if (file || file.error().code == ENOSPC || file.error().code == EDQUOT) return file;
        }
        TRY(removeEntry(folder, name));
    }
    return openBeneath(folder, name, O_WRONLY | O_CREAT | O_EXCL, S_IRUSR | S_IWUSR);
}

/// Cuts the file last, so that a reader never finds it empty.
Result<> fillFile(const Fd& file, const Fd& contents) {
    constexpr std::size_t kChunkBytes = 1 << 30;
    off_t size = 0;
    for (ssize_t count = contents ? 1 : 0; count > 0;) {
        count = ::sendfile(file.get(), contents.get(), &size, kChunkBytes);
        TRY(check(count, "write a file"));
    }
    return check(::ftruncate(file.get(), size), "write a file");
}

} // namespace

Result<> makeEdit(const Fd& top, const Edit& edit) {
    if (edit.kind == Edit::Kind::Folder)
        return setMode(TRY(reachFolder(top, edit.path, Obstacles::Go)), edit.mode);
    const std::string name = baseName(edit.path);
    if (name.empty() || name == "." || name == "..") return Failure(Error{.code = EINVAL});
    if (edit.kind == Edit::Kind::Missing) {
        const auto parent = openBeneath(top, parentOf(edit.path), O_PATH | O_DIRECTORY);
        if (parent) return removeEntry(*parent, name);
        return isNoFolder(parent.error()) ? Result<>() : Failure(parent.error());
    }
    const Fd folder = TRY(reachFolder(top, parentOf(edit.path), Obstacles::Go));
    if (edit.kind == Edit::Kind::Link) {
        TRY(removeEntry(folder, name));
        return check(::symlinkat(edit.target.c_str(), folder.get(), name.c_str()), "create a link");
    }
    const Fd file = TRY(fileToFill(folder, name));
    TRY(fillFile(file, edit.contents));
    return setMode(file, edit.mode);
}

Result<> makePlaceholder(const Fd& top, const std::string& path) {
    const Fd folder = TRY(reachFolder(top, parentOf(path), Obstacles::Stay));
    const Fd file = TRY(openBeneath(folder, baseName(path), O_WRONLY | O_CREAT | O_EXCL, DEFFILEMODE));
    return check(::fsetxattr(file.get(), kPlaceholderMark, "", 0, 0), "create", path);
}

} // namespace gatehouse::sandbox

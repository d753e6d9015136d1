#include "sandbox/worker/mask.h"

#include "sandbox/os/files.h"
#include "sandbox/os/paths.h"

namespace gatehouse::sandbox {

Result<Mask> Mask::create(const std::string& path, const std::string& real) {
    Mask mask;
    mask.m_path = path;
    mask.m_real = TRY(openNoLinks(real, O_PATH | O_DIRECTORY));
    TRY(removeTree(path));
    TRY(makePrivateFolders(path));
    TRY(check(::chmod(path.c_str(), TRY(statusOf(mask.m_real)).st_mode & ACCESSPERMS), "set the mode of",
              path));
    return mask;
}

Result<> Mask::hide(const std::vector<std::string>& paths) {
    std::set<std::string> wanted(paths.begin(), paths.end());
    for (const std::string& path : m_hidden)
        if (!wanted.contains(path)) removeWhiteout(path);
    m_hidden = std::move(wanted);
    for (const std::string& path : m_hidden)
        if (auto added = addWhiteout(path); !added)
            return fail("cannot hide {}: {}", path, added.error().message);
    return {};
}

bool Mask::hides(std::string path) const {
    for (; !path.empty() && path != "/"; path = parentOf(path))
        if (m_hidden.contains(path)) return true;
    return false;
}

Result<> Mask::addWhiteout(const std::string& path) const {
    std::string parent;
    for (const std::string& name : componentsOf(parentOf(path))) {
        parent = joinPath(parent, name);
        const auto real = openBeneath(m_real, parent, O_PATH | O_DIRECTORY);
        // Nothing is there to hide, and a folder of ours would appear in the sandbox.
        if (!real &&
            (real.error().code == ENOENT || real.error().code == ENOTDIR || real.error().code == ELOOP))
            return {};
        // The overlay shows this layer's mode for a folder that both have.
        const mode_t mode = real ? TRY(statusOf(*real)).st_mode & ACCESSPERMS : S_IRWXU;
        const std::string folder = joinPath(m_path, parent);
        if (::mkdir(folder.c_str(), mode) == 0)
            ::chmod(folder.c_str(), mode);
        else if (errno != EEXIST)
            return errno == ENOTDIR ? Result<>() : systemError("create a folder");
    }
    const std::string place = joinPath(m_path, path);
    struct stat status{};
    // ENOTDIR: a parent is a whiteout already.
    if (::lstat(place.c_str(), &status) == 0 ? S_ISCHR(status.st_mode) : errno == ENOTDIR) return {};
    TRY(removeTree(place));
    return check(::mknod(place.c_str(), S_IFCHR, 0), "make a whiteout");
}

void Mask::removeWhiteout(const std::string& path) const {
    ::unlink(joinPath(m_path, path).c_str());
    // Parents stay while they are real: a process may hold one, and would miss a whiteout in a new copy.
    for (std::string parent = parentOf(path); !parent.empty(); parent = parentOf(parent))
        if (openBeneath(m_real, parent, O_PATH | O_DIRECTORY) ||
            ::rmdir(joinPath(m_path, parent).c_str()) != 0)
            break;
}

} // namespace gatehouse::sandbox

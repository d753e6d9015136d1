#include "broker/policy/folder_reader.h"

#include "sandbox/os/files.h"

#include <dirent.h>

#include <algorithm>
#include <memory>

namespace gatehouse::policy {
namespace {

constexpr std::size_t kMaxEntriesRead = 2'000'000;
constexpr std::ptrdiff_t kMaxFolderDepth = 200;

EntryKind kindOfMode(mode_t mode) {
    if (S_ISDIR(mode)) return EntryKind::Folder;
    if (S_ISREG(mode)) return EntryKind::File;
    return S_ISLNK(mode) ? EntryKind::Link : EntryKind::Special;
}

} // namespace

Result<EntryKind> kindAt(const std::string& path) {
    const auto file = openNoLinks(path, O_PATH | O_NOFOLLOW);
    if (file) return kindOfMode(TRY(statusOf(*file)).st_mode);
    if (file.error().code == ENOENT) return EntryKind::Missing;
    return Failure(file.error());
}

Result<EntryKind> kindIn(const Fd& folder, const std::string& name) {
    struct stat status{};
    if (::fstatat(folder.get(), name.c_str(), &status, AT_SYMLINK_NOFOLLOW) == 0)
        return kindOfMode(status.st_mode);
    if (errno == ENOENT) return EntryKind::Missing;
    return systemError("examine", name);
}

Result<FolderReader::Entries> FolderReader::list(const Fd& folder, const std::string& path) {
    constexpr std::string_view kFix = "start the policy's file patterns with a narrower folder";
    if (std::ranges::count(path, '/') > kMaxFolderDepth)
        return badInput("folders are nested more than {} deep at {}; {}", kMaxFolderDepth, path, kFix);

    Fd reader = TRY(openBeneath(folder, "", O_RDONLY | O_DIRECTORY));
    const std::unique_ptr<DIR, int (*)(DIR*)> stream(::fdopendir(reader.get()), ::closedir);
    if (!stream) return systemError("list", path);
    reader.release();

    Entries entries;
    while (true) {
        errno = 0;
        const dirent* entry = ::readdir(stream.get());
        if (!entry && errno != 0) return systemError("list", path);
        if (!entry) return entries;
        const std::string name = entry->d_name;
        if (name == "." || name == "..") continue;
        if (++m_entries > kMaxEntriesRead)
            return badInput("more than {} files had to be searched, the last in {}; {}", kMaxEntriesRead,
                            path, kFix);
        entries[name] =
            entry->d_type == DT_UNKNOWN ? TRY(kindIn(folder, name)) : kindOfMode(DTTOIF(entry->d_type));
    }
}

} // namespace gatehouse::policy

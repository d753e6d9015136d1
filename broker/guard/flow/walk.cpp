#include "broker/guard/flow/walk.h"

#include "sandbox/os/files.h"
#include "sandbox/os/paths.h"

#include <dirent.h>

#include <algorithm>
#include <deque>
#include <memory>

namespace gatehouse::guard::flow {
namespace {

constexpr std::size_t kMostEntriesWalked = 200'000;
constexpr std::size_t kMostFilesListed = 20'000;
constexpr std::size_t kLongestTextSample = 4 * 1024 * 1024;
constexpr std::size_t kLongestBinarySample = 64 * 1024;

bool holdsNothingPrivate(std::string_view folder) {
    return std::ranges::any_of(std::array{"/.git/objects", "/node_modules", "/site-packages", "/__pycache__"},
                               [&](const char* name) { return folder.ends_with(name); });
}

void addIfRegular(Listing& listing, std::string path, const struct stat& status) {
    if (!S_ISREG(status.st_mode) || status.st_size == 0) return;
    listing.files.push_back({std::move(path), FileStamp::of(status)});
}

using FolderStream = std::unique_ptr<DIR, int (*)(DIR*)>;

FolderStream openFolderStream(const std::string& path) {
    auto folder = openNoLinks(path, O_RDONLY | O_DIRECTORY);
    FolderStream stream(folder ? ::fdopendir(folder->get()) : nullptr, &::closedir);
    if (stream) folder->release();
    return stream;
}

bool isFolderEntry(DIR* folder, const dirent& entry) {
    if (entry.d_type != DT_UNKNOWN) return entry.d_type == DT_DIR;
    struct stat status{};
    return ::fstatat(::dirfd(folder), entry.d_name, &status, AT_SYMLINK_NOFOLLOW) == 0 &&
           S_ISDIR(status.st_mode);
}

std::string readPart(const Fd& file, std::size_t from, std::size_t size) {
    std::string bytes(size, '\0');
    const ssize_t count = ::pread(file.get(), bytes.data(), size, static_cast<off_t>(from));
    bytes.resize(static_cast<std::size_t>(std::max<ssize_t>(count, 0)));
    return bytes;
}

} // namespace

Listing listFiles(const std::string& root, const PathFilter& entersFolder, const PathFilter& takesFile) {
    Listing listing;
    const auto top = openNoLinks(root, O_PATH);
    if (!top) return listing;
    if (const auto status = statusOf(*top); status && takesFile(root)) addIfRegular(listing, root, *status);

    // By breadth, so that what lies beyond the limits lies deep.
    std::size_t entries = 0;
    for (std::deque waiting{root}; !waiting.empty() && listing.isWhole; waiting.pop_front()) {
        const FolderStream folder = openFolderStream(waiting.front());
        while (const dirent* entry = folder && listing.isWhole ? ::readdir(folder.get()) : nullptr) {
            const std::string_view name = entry->d_name;
            if (name == "." || name == "..") continue;
            std::string path = joinPath(waiting.front(), name);
            struct stat status{};
            if (isFolderEntry(folder.get(), *entry)) {
                if (!holdsNothingPrivate(path) && entersFolder(path)) waiting.push_back(std::move(path));
            } else if (takesFile(path) &&
                       ::fstatat(::dirfd(folder.get()), entry->d_name, &status, AT_SYMLINK_NOFOLLOW) == 0) {
                addIfRegular(listing, std::move(path), status);
            }
            listing.isWhole = ++entries <= kMostEntriesWalked && listing.files.size() <= kMostFilesListed;
        }
    }
    std::ranges::stable_sort(listing.files, {}, [](const FoundFile& file) { return file.stamp.size; });
    return listing;
}

FileSample sampleFile(const std::string& path) {
    const auto file = openNoLinks(path, O_RDONLY | O_NONBLOCK | O_NOCTTY);
    if (!file) return {};
    const auto status = statusOf(*file);
    if (!status || !S_ISREG(status->st_mode)) return {};
    const auto size = static_cast<std::size_t>(status->st_size);
    std::string start = readPart(*file, 0, std::min(size, kLongestBinarySample));
    const bool isText = !start.contains('\0');
    if (size <= kLongestBinarySample) return {std::move(start), isText};
    if (!isText)
        return {readPart(*file, (size - kLongestBinarySample) / 2, kLongestBinarySample), false, false};
    return {readPart(*file, 0, std::min(size, kLongestTextSample)), true, size <= kLongestTextSample};
}

} // namespace gatehouse::guard::flow

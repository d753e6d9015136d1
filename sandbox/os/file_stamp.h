#pragma once

#include <sys/stat.h>

#include <cstdint>
#include <ratio>
#include <string>

namespace gatehouse {

/// Tells one state of a file from another. No program can set a file's ctime back.
struct FileStamp {
    dev_t device = 0;
    ino_t inode = 0;
    off_t size = 0;
    std::int64_t changed = 0; ///< Its ctime, in nanoseconds.

    static FileStamp of(const struct stat& status) {
        return {status.st_dev, status.st_ino, status.st_size,
                status.st_ctim.tv_sec * std::nano::den + status.st_ctim.tv_nsec};
    }

    /// Follows links. That of a missing file is all zero.
    static FileStamp at(const std::string& path) {
        struct stat status{};
        return ::stat(path.c_str(), &status) == 0 ? of(status) : FileStamp();
    }

    bool operator==(const FileStamp&) const = default;
};

} // namespace gatehouse

#pragma once

#include <sys/stat.h>

#include <cstdint>
#include <map>
#include <mutex>
#include <optional>
#include <string>

namespace gatehouse::attest {

/// Tells one state of a file from another. No program can set a file's ctime back.
struct FileStamp {
    dev_t device = 0;
    ino_t inode = 0;
    off_t size = 0;
    std::int64_t changed = 0; ///< In nanoseconds.

    static FileStamp of(const struct stat& status);

    /// Follows links. That of a missing file is all zero.
    static FileStamp at(const std::string& path);

    bool operator==(const FileStamp&) const = default;
};

/// Hashes each file once, and again when it has changed. Safe on any thread.
class FileHashes {
public:
    /// Its SHA-256 in hex, kAbsent or kUnknown. Blocks.
    std::string measure(const std::string& path);

    /// The same, unless that means reading it.
    std::optional<std::string> recall(const std::string& path) const;

private:
    struct Known {
        FileStamp stamp;
        std::string hash;
    };

    std::mutex m_reading; ///< Sessions that start together wait for one reading.
    mutable std::mutex m_mutex;
    std::map<std::string, Known> m_known;
};

} // namespace gatehouse::attest

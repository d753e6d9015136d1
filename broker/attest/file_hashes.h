#pragma once

#include "sandbox/os/file_stamp.h"

#include <map>
#include <mutex>
#include <optional>
#include <string>

namespace gatehouse::attest {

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

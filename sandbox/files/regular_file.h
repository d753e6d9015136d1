#pragma once

#include "sandbox/os/files.h"

#include <span>

namespace gatehouse::sandbox::files {

/// An open regular file. Errors call it `name`.
class RegularFile {
public:
    /// Follows no link, and refuses a folder, pipe, socket or device without waiting on it.
    static Result<RegularFile> open(const std::string& path, int flags, std::string name);

    std::int64_t size() const { return m_size; } ///< When it was opened.

    /// Fills `buffer` from `offset`. The result is shorter only at the end of the file.
    Result<std::string_view> readAt(std::int64_t offset, std::span<char> buffer) const;

    /// Replaces the contents in place, so that the mode stays and the file may be a mount point.
    /// If that fails, as on a full disk, the file keeps its old contents.
    Result<> overwrite(std::string_view bytes) const;

private:
    RegularFile(Fd file, std::int64_t size, std::string name)
        : m_file(std::move(file)), m_size(size), m_name(std::move(name)) {}

    Result<> writeAt(std::int64_t offset, std::string_view bytes) const;

    Fd m_file;
    std::int64_t m_size;
    std::string m_name;
};

/// A failure of the system, told again about `name`.
Failure failureAbout(const Error& cause, std::string_view operation, std::string_view name);

} // namespace gatehouse::sandbox::files

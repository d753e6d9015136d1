#include "sandbox/files/regular_file.h"

namespace gatehouse::sandbox::files {
namespace {

Result<> requireRegular(mode_t mode, std::string_view name) {
    if (S_ISREG(mode)) return {};
    if (S_ISDIR(mode))
        return Failure(
            Error{fmt::format("{} is a folder, not a file; list_directory shows what it holds", name),
                  Fault::BadInput, EISDIR});
    const std::string_view kind = S_ISFIFO(mode) ? "pipe" : S_ISSOCK(mode) ? "socket" : "device";
    return badInput("{} is a {}; the file tools work on regular files only", name, kind);
}

} // namespace

Failure failureAbout(const Error& cause, std::string_view operation, std::string_view name) {
    errno = cause.code;
    return systemError(operation, name);
}

Result<RegularFile> RegularFile::open(const std::string& path, int flags, std::string name) {
    // Opening a pipe or device has effects of its own, so look first; and again after, in case it changed.
    if (const auto place = openNoLinks(path, O_PATH)) {
        const struct stat before = TRY(statusOf(*place));
        TRY(requireRegular(before.st_mode, name));
    }
    auto file = openNoLinks(path, flags | O_NONBLOCK | O_NOCTTY, 0666);
    if (!file) return failureAbout(file.error(), (flags & O_ACCMODE) == O_RDONLY ? "read" : "write", name);
    const struct stat status = TRY(statusOf(*file));
    TRY(requireRegular(status.st_mode, name));
    return RegularFile(std::move(*file), status.st_size, std::move(name));
}

Result<std::string_view> RegularFile::readAt(std::int64_t offset, std::span<char> buffer) const {
    std::size_t filled = 0;
    while (filled < buffer.size()) {
        const ssize_t count =
            TEMP_FAILURE_RETRY(::pread(m_file.get(), buffer.data() + filled, buffer.size() - filled,
                                       offset + static_cast<off_t>(filled)));
        TRY(check(count, "read", m_name));
        if (count == 0) break;
        filled += static_cast<std::size_t>(count);
    }
    return std::string_view(buffer.data(), filled);
}

Result<> RegularFile::writeAt(std::int64_t offset, std::string_view bytes) const {
    TRY(check(::lseek(m_file.get(), offset, SEEK_SET), "write", m_name));
    const auto written = writeAll(m_file.get(), bytes);
    return written ? written : failureAbout(written.error(), "write", m_name);
}

Result<> RegularFile::overwrite(std::string_view bytes) const {
    std::string buffer(std::min(bytes.size(), static_cast<std::size_t>(m_size)), '\0');
    const std::string_view old = TRY(readAt(0, buffer));

    // The part that needs new room goes first, while the old contents are still whole.
    Result<> outcome = writeAt(std::ssize(old), bytes.substr(old.size()));
    bool intact = true;
    if (outcome) {
        outcome = writeAt(0, bytes.substr(0, old.size()));
        if (outcome) return check(::ftruncate(m_file.get(), std::ssize(bytes)), "write", m_name);
        // A sparse or copy-on-write file can run out of room here too. Only what was written is put back.
        const auto reached = static_cast<std::size_t>(::lseek(m_file.get(), 0, SEEK_CUR));
        intact = ::ftruncate(m_file.get(), m_size) == 0 && writeAt(0, old.substr(0, reached));
    }
    intact = ::ftruncate(m_file.get(), m_size) == 0 && intact;
    outcome.error().message += intact ? "; nothing was changed" : "; the file is now partly written";
    return outcome;
}

} // namespace gatehouse::sandbox::files

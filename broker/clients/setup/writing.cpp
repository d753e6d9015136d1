#include "broker/clients/setup/writing.h"

#include "sandbox/os/files.h"
#include "sandbox/os/paths.h"

#include <ranges>

namespace gatehouse::setup {
namespace {

constexpr std::size_t kLargestSettings = std::size_t{64} << 20;

Result<> overwrite(const std::string& real, std::string_view bytes) {
    const Fd file = TRY(openFile(real, O_WRONLY));
    TRY(writeAll(file.get(), bytes));
    TRY(check(::ftruncate(file.get(), static_cast<off_t>(bytes.size())), "write", real));
    return check(::fsync(file.get()), "save", real);
}

Result<> writeContents(const std::string& path, const Contents& contents) {
    const std::string real = TRY(resolveLinks(path));
    if (!contents) return check(::unlink(real.c_str()), "remove", real);
    struct stat old{};
    if (::stat(real.c_str(), &old) != 0) {
        TRY(makePrivateFolders(parentOf(real)));
        return replaceFile(real, *contents);
    }
    // A new file would part from the old one's other names, and could not be given to another user.
    if (old.st_nlink > 1 || old.st_uid != ::geteuid()) return overwrite(real, *contents);
    if (const Result<> replaced = replaceFile(real, *contents); !replaced) {
        // The file is a mount, as in a container, or only its folder is read-only.
        const int code = replaced.error().code;
        return code == EBUSY || code == EACCES || code == EROFS ? overwrite(real, *contents) : replaced;
    }
    // Without its group, the file must not keep the group's rights.
    const bool hasGroup = ::chown(real.c_str(), old.st_uid, old.st_gid) == 0;
    return check(::chmod(real.c_str(), old.st_mode & (hasGroup ? ALLPERMS : ALLPERMS & ~S_IRWXG)),
                 "set the mode of", real);
}

Result<> replaceOne(const Replacement& file) {
    if (TRY(readContents(file.path)) == file.from) return writeContents(file.path, file.to);
    return Failure(Error{fmt::format("{} keeps changing; close the client, and try again", file.path),
                         Fault::Failed, EAGAIN});
}

} // namespace

Result<Contents> readContents(const std::string& path) {
    auto bytes = readFile(path, kLargestSettings);
    if (bytes) return std::move(*bytes);
    return bytes.error().code == ENOENT ? Result<Contents>() : badInput("{}", bytes.error().message);
}

Result<> checkWritable(const std::string& path) {
    const std::vector<std::string> missing = missingFolders(path);
    std::string nearest = TRY(resolveLinks(path));
    if (::access(nearest.c_str(), F_OK) != 0) nearest = parentOf(missing.empty() ? nearest : missing.front());
    struct stat status{};
    TRY(check(::stat(nearest.c_str(), &status), "examine", nearest));
    // Root could write it, but whoever took the right away meant something by it.
    if (::access(nearest.c_str(), W_OK) == 0 && (status.st_mode & S_IWUSR)) return {};
    return badInput("{} is read-only; make it writable, or make by hand the change that --dry-run shows",
                    nearest);
}

std::vector<std::string> missingFolders(const std::string& path) {
    std::vector<std::string> missing;
    for (std::string folder = parentOf(resolveLinks(path).value_or(path));
         folder.size() > 1 && ::access(folder.c_str(), F_OK) != 0; folder = parentOf(folder))
        missing.insert(missing.begin(), folder);
    return missing;
}

Result<> replaceAll(const std::vector<Replacement>& replacements) {
    for (const Replacement& file : replacements)
        TRY(checkWritable(file.path));
    for (std::size_t done = 0; done < replacements.size(); ++done) {
        Result<> replaced = replaceOne(replacements[done]);
        if (replaced) continue;
        for (const Replacement& file : replacements | std::views::take(done))
            if (const Result<> restored = writeContents(file.path, file.from); !restored)
                replaced = fail("{}; and then: {}", replaced.error().message, restored.error().message);
        return replaced;
    }
    return {};
}

} // namespace gatehouse::setup

#pragma once

#include "sandbox/os/fd.h"

#include <fcntl.h>
#include <sys/stat.h>

#include <vector>

namespace gatehouse {

/// Opens with O_CLOEXEC, following links.
Result<Fd> openFile(const std::string& path, int flags, mode_t mode = 0);

/// Opens an absolute path that has no link in any part.
Result<Fd> openNoLinks(const std::string& path, int flags, mode_t mode = 0);

/// Opens `path` below `folder` without following a link or leaving the folder. Empty means the folder.
Result<Fd> openBeneath(const Fd& folder, const std::string& path, int flags, mode_t mode = 0);

Result<struct stat> statusOf(const Fd& file);
Result<std::string> readLink(int folder, const std::string& name);

/// The names in a folder, without "." and "..", unsorted.
Result<std::vector<std::string>> listFolder(const Fd& folder);

/// Reads to the end. More than `limit` bytes is an error with code EFBIG.
Result<std::string> readAll(int fd, std::size_t limit);
Result<std::string> readFile(const std::string& path, std::size_t limit);

/// Writes everything, waiting if `fd` is non-blocking and full.
Result<> writeAll(int fd, std::string_view bytes);

/// Replaces a file durably and in one step, readable by its owner alone.
Result<> replaceFile(const std::string& path, std::string_view bytes);

/// Makes a folder and its missing parents, each private to the owner.
Result<> makePrivateFolders(const std::string& path);

/// Removes a tree whatever its modes, following no link. A missing one is fine.
Result<> removeTree(const std::string& path);

/// Where a normal path leads once each link in it is read. The end need not exist.
Result<std::string> resolveLinks(const std::string& path);

/// A path that names an open descriptor, for calls that take only paths.
std::string pathOf(const Fd& file);

} // namespace gatehouse

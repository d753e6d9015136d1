#pragma once

#include <string>
#include <string_view>
#include <vector>

// Paths as bytes. Nothing here touches the disk.
namespace gatehouse {

/// `path` made absolute against `base`, without ".", "..", or doubled or trailing slashes.
std::string normalPath(std::string_view path, std::string_view base = "/");

/// Replaces a leading "~" or "~/" with `home`.
std::string expandHome(std::string_view path, std::string_view home);

/// Whether `path` is `folder` or lies below it. Both are normal paths.
bool isWithin(std::string_view path, std::string_view folder);

/// The part of `path` below `folder`, empty for the folder itself. Requires isWithin(path, folder).
std::string relativeTo(std::string_view path, std::string_view folder);

std::string joinPath(std::string_view folder, std::string_view name);
std::string parentOf(std::string_view path);
std::string baseName(std::string_view path);
std::vector<std::string> componentsOf(std::string_view path);

} // namespace gatehouse

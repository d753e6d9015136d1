#include "sandbox/os/paths.h"

#include <algorithm>

namespace gatehouse {

std::string normalPath(std::string_view path, std::string_view base) {
    std::string normal;
    for (const std::string& name : componentsOf(path.starts_with('/') ? path : joinPath(base, path))) {
        if (name == "..")
            normal.resize(normal.empty() ? 0 : normal.rfind('/'));
        else if (name != ".")
            normal.append("/").append(name);
    }
    return normal.empty() ? "/" : normal;
}

std::string expandHome(std::string_view path, std::string_view home) {
    if (path != "~" && !path.starts_with("~/")) return std::string(path);
    return std::string(home).append(path.substr(1));
}

bool isWithin(std::string_view path, std::string_view folder) {
    return path.starts_with(folder) && !folder.empty() &&
           (path.size() == folder.size() || folder == "/" || path[folder.size()] == '/');
}

std::string relativeTo(std::string_view path, std::string_view folder) {
    path.remove_prefix(folder.size());
    return std::string(path.starts_with('/') ? path.substr(1) : path);
}

std::string joinPath(std::string_view folder, std::string_view name) {
    std::string path(folder);
    if (!path.empty() && !name.empty() && !path.ends_with('/')) path += '/';
    return path.append(name);
}

std::string parentOf(std::string_view path) {
    const std::size_t slash = path.rfind('/');
    if (slash == std::string_view::npos) return {};
    return std::string(path.substr(0, std::max<std::size_t>(slash, 1)));
}

std::string baseName(std::string_view path) {
    return std::string(path.substr(path.rfind('/') + 1));
}

std::vector<std::string> componentsOf(std::string_view path) {
    std::vector<std::string> components;
    while (!path.empty()) {
        const std::size_t length = std::min(path.find('/'), path.size());
        if (length > 0) components.emplace_back(path.substr(0, length));
        path.remove_prefix(std::min(length + 1, path.size()));
    }
    return components;
}

} // namespace gatehouse

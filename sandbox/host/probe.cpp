#include "sandbox/host/probe.h"

#include "sandbox/os/files.h"
#include "sandbox/os/paths.h"

#include <fnmatch.h>

#include <algorithm>
#include <array>

namespace gatehouse::sandbox::host {

std::string variable(const Environment& environment, const std::string& name) {
    const auto found = environment.find(name);
    return found == environment.end() ? std::string() : found->second;
}

std::string pathVariable(const Environment& environment, const std::string& name,
                         const std::string& otherwise) {
    const std::string value = variable(environment, name);
    return value.starts_with('/') ? normalPath(value) : otherwise;
}

std::vector<std::string_view> split(std::string_view text, char separator) {
    std::vector<std::string_view> parts;
    while (!text.empty()) {
        const std::size_t length = std::min(text.find(separator), text.size());
        parts.push_back(text.substr(0, length));
        text.remove_prefix(std::min(length + 1, text.size()));
    }
    return parts;
}

std::string_view trimmed(std::string_view text) {
    constexpr std::string_view kSpace = " \t\r\n";
    text.remove_prefix(std::min(text.find_first_not_of(kSpace), text.size()));
    return text.substr(0, text.find_last_not_of(kSpace) + 1);
}

bool matchesAny(const std::string& name, std::string_view patterns) {
    return std::ranges::any_of(split(patterns, ' '), [&](std::string_view pattern) {
        return ::fnmatch(std::string(pattern).c_str(), name.c_str(), 0) == 0;
    });
}

bool exists(const std::string& path) {
    return ::faccessat(AT_FDCWD, path.c_str(), F_OK, AT_SYMLINK_NOFOLLOW) == 0;
}

std::vector<std::string> entriesMatching(const std::string& folder, std::string_view patterns) {
    std::vector<std::string> paths;
    const auto opened = openFile(folder, O_PATH | O_DIRECTORY);
    if (!opened) return paths;
    for (const std::string& name : listFolder(*opened).value_or(std::vector<std::string>()))
        if (matchesAny(name, patterns)) paths.push_back(joinPath(folder, name));
    std::ranges::sort(paths);
    return paths;
}

std::string settingsText(const std::string& path) {
    constexpr std::size_t kMaxSettingsBytes = 1024 * 1024;
    constexpr std::string_view kByteOrderMark = "\xef\xbb\xbf";
    const std::string text = readFile(path, kMaxSettingsBytes).value_or("");
    return text.substr(text.starts_with(kByteOrderMark) ? kByteOrderMark.size() : 0);
}

bool Trail::isSteeredFrom(std::string_view folder) const {
    return std::ranges::any_of(links, [&](const std::string& link) { return isWithin(link, folder); });
}

std::optional<Trail> follow(const std::string& path) {
    constexpr std::size_t kMaxLinks = 40; // as the kernel
    if (!path.starts_with('/') || path.contains('\0')) return std::nullopt;
    Trail trail{.end = "/", .mode = S_IFDIR};
    std::vector<std::string> ahead = componentsOf(path);
    std::ranges::reverse(ahead);
    while (!ahead.empty()) {
        std::string next = normalPath(ahead.back(), trail.end);
        ahead.pop_back();
        struct stat status{};
        if (::lstat(next.c_str(), &status) != 0) return std::nullopt;
        if (!S_ISLNK(status.st_mode)) {
            trail.end = std::move(next);
            trail.mode = status.st_mode;
            continue;
        }
        const auto target = readLink(AT_FDCWD, next);
        if (!target || trail.links.size() == kMaxLinks) return std::nullopt;
        trail.links.push_back(std::move(next));
        if (target->starts_with('/')) trail.end = "/";
        const std::vector<std::string> steps = componentsOf(*target);
        ahead.insert(ahead.end(), steps.rbegin(), steps.rend());
    }
    return trail;
}

bool isRuntimePath(std::string_view path) {
    constexpr std::array kTrees{"/run", "/var/run", "/proc", "/sys", "/dev"};
    return std::ranges::any_of(kTrees, [&](const char* tree) { return isWithin(path, tree); });
}

} // namespace gatehouse::sandbox::host

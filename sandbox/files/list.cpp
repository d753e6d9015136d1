#include "sandbox/files/content.h"
#include "sandbox/files/operations.h"
#include "sandbox/files/regular_file.h"

#include <algorithm>

namespace gatehouse::sandbox::files {
namespace {

constexpr std::size_t kMaxEntries = 1000;

std::string_view kindOf(mode_t mode) {
    if (S_ISREG(mode)) return "file";
    if (S_ISDIR(mode)) return "directory";
    return S_ISLNK(mode) ? "symlink" : "other";
}

std::string entryLine(const Fd& folder, const std::string& name, const struct stat& status) {
    const std::string shown = onOneLine(name);
    if (S_ISREG(status.st_mode))
        return fmt::format("{} ({})\n", shown, counted(status.st_size, "byte", "bytes"));
    if (S_ISDIR(status.st_mode)) return shown + "/\n";
    if (S_ISLNK(status.st_mode))
        return fmt::format("{} -> {}\n", shown, onOneLine(readLink(folder.get(), name).value_or("?")));
    return shown + " (pipe, socket or device)\n";
}

} // namespace

Result<json::object> list(const Request& request) {
    const auto folder = openNoLinks(request.path, O_RDONLY | O_DIRECTORY);
    if (!folder) return failureAbout(folder.error(), "list", request.shown());
    std::vector<std::string> names = TRY(listFolder(*folder));
    std::ranges::sort(names);

    json::array entries;
    std::string text;
    bool truncated = false;
    for (const std::string& name : names) {
        struct stat status{};
        if (::fstatat(folder->get(), name.c_str(), &status, AT_SYMLINK_NOFOLLOW) != 0) {
            if (errno == ENOENT) continue; // An overlay can list a name that it hides.
            return systemError("list", request.shown());
        }
        truncated = entries.size() == kMaxEntries;
        if (truncated) break;
        const std::int64_t size = S_ISREG(status.st_mode) ? status.st_size : 0;
        entries.emplace_back(json::object{{"name", name}, {"kind", kindOf(status.st_mode)}, {"size", size}});
        text += entryLine(*folder, name, status);
    }
    if (entries.empty()) text = fmt::format("[{} is empty.]", request.shown());
    if (truncated)
        text += fmt::format("[The first {} of {} entries. For the others, use run_command with ls or find.]",
                            kMaxEntries, names.size());
    json::object facts;
    facts["entries"] = std::move(entries);
    facts["truncated"] = truncated;
    return makeResult(text, std::move(facts));
}

} // namespace gatehouse::sandbox::files

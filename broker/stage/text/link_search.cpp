#include "broker/stage/text/link_search.h"

#include "broker/stage/text/risk_table.h"
#include "sandbox/os/files.h"
#include "sandbox/os/paths.h"

#include <dirent.h>

#include <deque>
#include <memory>

namespace gatehouse::stage::text {
namespace {

constexpr std::size_t kMaxSearchedEverywhere = 200'000;
constexpr std::size_t kMaxSearchedInRiskyFolders = 5'000;

unsigned char typeOf(DIR* folder, const dirent& entry) {
    struct stat status{};
    if (entry.d_type != DT_UNKNOWN ||
        ::fstatat(::dirfd(folder), entry.d_name, &status, AT_SYMLINK_NOFOLLOW) != 0)
        return entry.d_type;
    return IFTODT(status.st_mode);
}

bool isWorthSearching(const std::string& folder, Reach reach, std::size_t startDepth) {
    const std::vector<std::string_view> names = namesIn(folder);
    const std::string_view name = names.back();
    if (name == "." || name == ".." || name == "node_modules") return false;
    if (folder.contains("/.git/") && (name == "objects" || name == "refs" || name == "logs")) return false;
    return reach == Reach::Everywhere || !listedRisk(names, startDepth).empty() ||
           !listedRiskAhead(names).empty();
}

} // namespace

Findings findLinks(const std::string& folder, Reach reach) {
    const std::size_t limit =
        reach == Reach::Everywhere ? kMaxSearchedEverywhere : kMaxSearchedInRiskyFolders;
    const std::size_t startDepth = namesIn(folder).size();
    Findings found;
    std::size_t seen = 0;
    for (std::deque<std::string> ahead{folder}; !ahead.empty() && seen < limit; ahead.pop_front()) {
        const std::string& path = ahead.front();
        const std::unique_ptr<DIR, int (*)(DIR*)> stream(::opendir(path.c_str()), ::closedir);
        for (const dirent* entry = nullptr; stream && (entry = ::readdir(stream.get())); ++seen) {
            const unsigned char type = typeOf(stream.get(), *entry);
            if (std::string_view(entry->d_name) == ".git") found.tops.push_back(path);
            if (type == DT_LNK) found.links.push_back(joinPath(path, entry->d_name));
            if (type != DT_DIR) continue;
            if (std::string inner = joinPath(path, entry->d_name); isWorthSearching(inner, reach, startDepth))
                ahead.push_back(std::move(inner));
        }
    }
    return found;
}

} // namespace gatehouse::stage::text

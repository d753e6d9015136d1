#include "broker/stage/text/ignores.h"

#include "sandbox/os/files.h"
#include "sandbox/os/paths.h"

namespace gatehouse::stage::text {
namespace {

// An agent can write rules. A file past either limit is passed over, so its paths are listed for review.
constexpr std::size_t kMaxIgnoreFileBytes = 256 * 1024;
constexpr std::size_t kMaxIgnoreBytes = 4 * 1024 * 1024;

constexpr int kReadingRules = O_RDONLY | O_NONBLOCK | O_NOCTTY;

} // namespace

std::string Ignores::rootOf(const std::string& path, bool isFolder) {
    if (isWithin(m_workspace, path)) return {};
    if (isFolder) return folderAt(path).root;
    const Folder& around = folderAt(parentOf(path));
    if (!around.root.empty()) return around.root;
    return excludes(around, path, false) && !around.checkout->tracks(path) ? path : std::string();
}

const Ignores::Folder& Ignores::folderAt(const std::string& path) {
    if (const auto known = m_folders.find(path); known != m_folders.end()) return known->second;
    Folder folder = inherit(path);
    // Nothing could be reviewed in a workspace that the repository around it ignores.
    if (path == m_workspace && (!folder.checkout || folder.isExcluded)) {
        Checkout* around = folder.checkout;
        folder = startAt(path);
        if (around) folder.checkout = around;
    }
    if (folder.checkout && !folder.isExcluded) {
        const std::string file = joinPath(path, ".gitignore");
        const bool isAbove = path != m_workspace && isWithin(m_workspace, path);
        addRules(folder, isAbove ? openNoLinks(file, kReadingRules) : m_view.open(file), path);
    }
    return m_folders.emplace(path, std::move(folder)).first->second;
}

Ignores::Folder Ignores::inherit(const std::string& path) {
    if (path.size() <= 1) return {};
    // The person's own repository is their work, even in a folder that another ignores.
    if (m_checkouts.isTop(path)) return startAt(path);
    Folder folder = folderAt(parentOf(path));
    folder.isExcluded = excludes(folder, path, true);
    if (folder.isExcluded && folder.root.empty() && !folder.checkout->tracks(path)) folder.root = path;
    return folder;
}

Ignores::Folder Ignores::startAt(const std::string& top) {
    Folder folder{&m_checkouts.at(top)};
    addRules(folder, openFile(folder.checkout->settings().excludesFile, kReadingRules), top);
    if (const std::string& git = folder.checkout->commonFolder(); !git.empty()) {
        const std::string file = git + "/info/exclude";
        // Git follows a link here. Only a real one is followed by us.
        const auto seen = m_view.open(file);
        seen ? addRules(folder, seen, top) : addRules(folder, openFile(file, kReadingRules), top);
    }
    return folder;
}

void Ignores::addRules(Folder& folder, const Result<Fd>& file, const std::string& base) {
    if (!file) return;
    const auto lines = readAll(file->get(), std::min(kMaxIgnoreFileBytes, kMaxIgnoreBytes - m_bytesRead));
    if (!lines || lines->empty()) return;
    m_bytesRead += lines->size();
    m_rules.push_back(
        {PatternList(*lines, folder.checkout->settings().letters), namesIn(base).size(), folder.rules});
    folder.rules = &m_rules.back();
}

bool Ignores::excludes(const Folder& folder, const std::string& entry, bool isFolder) {
    if (folder.isExcluded || !folder.rules) return folder.isExcluded;
    const std::vector<std::string_view> names = namesIn(entry);
    for (const Rules* rules = folder.rules; rules; rules = rules->weaker)
        if (const auto match = rules->patterns.match(Names(names).subspan(rules->depth), isFolder))
            return !match->isNegated;
    return false;
}

} // namespace gatehouse::stage::text

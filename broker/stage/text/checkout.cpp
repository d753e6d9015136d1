#include "broker/stage/text/checkout.h"

#include "broker/protocol/home.h"
#include "sandbox/os/files.h"
#include "sandbox/os/paths.h"

#include <git2/config.h>
#include <git2/index.h>

#include <climits>

namespace gatehouse::stage::text {
namespace {

bool isThere(const std::string& path) {
    struct stat status{};
    return ::lstat(path.c_str(), &status) == 0;
}

bool leadsTo(const std::string& path, mode_t type) {
    struct stat status{};
    return ::stat(path.c_str(), &status) == 0 && (status.st_mode & S_IFMT) == type;
}

std::string variableOr(const char* name, const std::string& otherwise) {
    const char* value = std::getenv(name);
    return value && *value == '/' ? normalPath(value) : otherwise;
}

/// The place that a one-line file of git's names after `key`, or nothing.
std::string placeNamedIn(const std::string& file, std::string_view key) {
    std::string line = readFile(file, PATH_MAX).value_or("");
    line.erase(line.find_last_not_of("\r\n") + 1);
    if (!line.starts_with(key) || line.size() == key.size()) return {};
    line.erase(0, key.size());
    return resolveLinks(line.starts_with('/') ? line : joinPath(parentOf(file), line)).value_or("");
}

std::string gitFolderOf(const std::string& top) {
    const std::string entry = joinPath(top, ".git");
    if (!isThere(entry)) return {};
    const std::string folder =
        leadsTo(entry, S_IFREG) ? placeNamedIn(entry, "gitdir: ") : resolveLinks(entry).value_or("");
    return isRealGitFolder(folder) ? folder : std::string();
}

/// Goes through git's settings files in git's order.
struct SettingsReader {
    static constexpr int kMaxIncludeDepth = 10; // as git
    static constexpr std::size_t kMaxFiles = 200;

    const std::string& top;
    const std::string& gitFolder;
    const std::string& home;
    GitSettings settings;

    void read(const std::string& file, bool applies = true, int depth = 0) {
        if (depth > kMaxIncludeDepth || settings.files.size() > kMaxFiles) return;
        settings.files.push_back(file);
        for (const auto& [key, value] : entriesOf(file)) {
            if (key == "include.path" || (key.starts_with("includeif.") && key.ends_with(".path")))
                read(placeOf(value, parentOf(file)), applies && isIncluded(key, file), depth + 1);
            else if (!value.empty() &&
                     (key == "core.hookspath" || (key == "core.fsmonitor" && value.contains('/'))))
                settings.hooks.push_back(placeOf(value, top));
            else if (applies && key == "core.excludesfile")
                settings.excludesFile = placeOf(value, top);
            else if (int isOn = 0; applies && key == "core.ignorecase" &&
                                   ::git_config_parse_bool(&isOn, value.c_str()) == 0)
                settings.letters = isOn ? LetterCase::Folded : LetterCase::Counts;
        }
    }

    std::string placeOf(const std::string& value, const std::string& base) const {
        return normalPath(expandHome(value, home), base);
    }

    /// Knows the conditions on the git folder; the others count as false.
    bool isIncluded(std::string_view key, const std::string& file) const {
        if (key == "include.path") return true;
        const bool isFolded = key.starts_with("includeif.gitdir/i:");
        if (!isFolded && !key.starts_with("includeif.gitdir:")) return false;
        std::string pattern = expandHome(key.substr(0, key.rfind('.')).substr(key.find(':') + 1), home);
        if (pattern.starts_with("./")) pattern = joinPath(parentOf(file), pattern.substr(2));
        if (pattern.ends_with('/')) pattern += "**";
        const auto wildcard =
            Wildcard::compile(pattern.starts_with('/') ? pattern.substr(1) : "**/" + pattern,
                              isFolded ? LetterCase::Folded : LetterCase::Counts);
        return wildcard && wildcard->matches(namesIn(gitFolder));
    }

    /// The file's own, without those of what it includes.
    static std::vector<std::pair<std::string, std::string>> entriesOf(const std::string& file) {
        std::vector<std::pair<std::string, std::string>> entries;
        git_config* opened = nullptr;
        if (!leadsTo(file, S_IFREG) || ::git_config_open_ondisk(&opened, file.c_str()) != 0) return entries;
        const Held<git_config> config(opened, ::git_config_free);
        const auto note = [](const git_config_entry* entry, void* into) {
            if (entry->include_depth == 0)
                static_cast<decltype(entries)*>(into)->emplace_back(entry->name,
                                                                    entry->value ? entry->value : "true");
            return 0;
        };
        ::git_config_foreach(config.get(), note, &entries);
        return entries;
    }
};

} // namespace

bool isRealGitFolder(const std::string& path) {
    return !path.empty() && isThere(path + "/HEAD") &&
           (leadsTo(path + "/objects", S_IFDIR) || leadsTo(path + "/commondir", S_IFREG));
}

std::string configHomeOf(const std::string& home) {
    return variableOr("XDG_CONFIG_HOME", joinPath(home, ".config"));
}

Checkout::Checkout(std::string top, const std::string& home)
    : m_top(std::move(top)), m_gitFolder(gitFolderOf(m_top)) {
    useLibgit2();
    SettingsReader reader{m_top, m_gitFolder, home, {.excludesFile = configHomeOf(home) + "/git/ignore"}};
    reader.read(variableOr("GIT_CONFIG_SYSTEM", "/etc/gitconfig"), !std::getenv("GIT_CONFIG_NOSYSTEM"));
    const std::string global = variableOr("GIT_CONFIG_GLOBAL", "");
    reader.read(configHomeOf(home) + "/git/config", global.empty());
    reader.read(joinPath(home, ".gitconfig"), global.empty());
    if (!global.empty()) reader.read(global);
    if (!m_gitFolder.empty()) {
        m_commonFolder = placeNamedIn(m_gitFolder + "/commondir", "");
        if (m_commonFolder.empty()) m_commonFolder = m_gitFolder;
        reader.read(m_commonFolder + "/config");
        reader.read(m_gitFolder + "/config.worktree");
        reader.settings.hooks.push_back(m_commonFolder + "/hooks");
    }
    m_settings = std::move(reader.settings);
}

bool Checkout::tracks(const std::string& path) {
    if (m_gitFolder.empty()) return false;
    if (!m_index) {
        git_index* opened = nullptr;
        ::git_index_open(&opened, (m_gitFolder + "/index").c_str());
        m_index.emplace(opened, ::git_index_free);
    }
    // libgit2 reads no split or sparse index. Showing too much is the lesser harm.
    if (!*m_index) return isThere(path);
    const std::string relative = relativeTo(path, m_top);
    std::size_t position = 0;
    return ::git_index_find(&position, m_index->get(), relative.c_str()) == 0 ||
           ::git_index_find_prefix(&position, m_index->get(), (relative + '/').c_str()) == 0;
}

Checkouts::Checkouts() : m_home(protocol::userHome()) {}

bool Checkouts::isTop(const std::string& folder) const {
    return !isWithin(m_home, folder) && !gitFolderOf(folder).empty();
}

std::string Checkouts::topAround(std::string folder) const {
    for (; folder.size() > 1; folder = parentOf(folder))
        if (isTop(folder)) return folder;
    return {};
}

Checkout& Checkouts::at(const std::string& top) {
    return m_open.try_emplace(top, top, m_home).first->second;
}

} // namespace gatehouse::stage::text

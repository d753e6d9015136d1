#include "broker/stage/text/risks.h"

#include "broker/stage/text/risk_table.h"
#include "broker/stage/text/risky_places.h"
#include "sandbox/os/files.h"
#include "sandbox/os/paths.h"

#include <algorithm>

namespace gatehouse::stage::text {
namespace {

constexpr std::size_t kMaxOtherNames = 16;
constexpr std::string_view kPartsThatRun[] = {"config", "config.worktree", "commondir", "hooks"};

} // namespace

Risks::Risks(VisibleFiles& view, Checkouts& checkouts, std::string workspace,
             std::vector<std::string> gitFolders, std::size_t ownDepth)
    : m_view(view),
      m_checkouts(checkouts),
      m_workspace(std::move(workspace)),
      m_gitFolders(std::move(gitFolders)),
      m_ownDepth(ownDepth) {}

std::string Risks::riskOf(const std::string& path) {
    if (m_surveyed.empty()) surveyWorkspace();
    if (!isWithin(path, m_workspace)) surveyAround(path);
    Folder examined = examine(path);
    if (!examined.risk.empty()) return std::move(examined.risk);
    // Not in examine(), since what is in a folder called HEAD makes no repository.
    const std::string name = baseName(path);
    if (name == "HEAD" || (equalsFolded(name, "HEAD") && m_view.open(joinPath(parentOf(path), "config"))))
        return std::string(kBareRepositoryRisk);
    const std::string_view ahead = isWithin(m_workspace, path) ? "" : riskAhead(path, examined);
    return ahead.empty() ? std::string()
                         : fmt::format("A link here could redirect a place that runs code. {}", ahead);
}

void Risks::surveyWorkspace() {
    const std::string& home = m_checkouts.home();
    addPlace(joinPath(home, "bin"), kCommandRisk);
    if (const std::string moved = configHomeOf(home); moved != joinPath(home, ".config"))
        m_aliases.emplace(resolveLinks(moved).value_or(moved), joinPath(home, ".config"));
    for (const std::string& folder : m_gitFolders)
        m_places.emplace(folder, kGitSettingsRisk);
    survey(m_workspace, Reach::Everywhere);
    survey(home, Reach::RiskyFolders);
    // The user's own settings count where there is no repository yet, too.
    if (m_checkouts.topAround(m_workspace).empty()) learnSettings(m_checkouts.at(m_workspace));
    surveyAround(m_workspace);
    followLinks();
}

void Risks::surveyAround(const std::string& path) {
    if (m_surveyed.contains(parentOf(path)) && path != m_workspace) return;
    const std::size_t known = m_links.size() + m_places.size();
    for (std::string folder = parentOf(path); folder.size() > 1; folder = parentOf(folder))
        survey(folder, Reach::RiskyFolders);
    if (m_links.size() + m_places.size() != known) followLinks();
}

void Risks::survey(const std::string& folder, Reach reach) {
    if (!m_surveyed.insert(folder).second) return;
    // Nobody's project is a folder that all may write, such as /tmp, and it can be large.
    if (struct stat status{};
        reach == Reach::RiskyFolders && ::stat(folder.c_str(), &status) == 0 && (status.st_mode & S_ISVTX))
        return;
    const Findings found = findLinks(folder, reach);
    m_links.insert(found.links.begin(), found.links.end());
    for (const std::string& top : found.tops)
        learnSettings(m_checkouts.at(top));
}

void Risks::learnSettings(const Checkout& checkout) {
    for (const std::string& file : checkout.settings().files)
        addPlace(file, kGitSettingsRisk);
    for (const std::string& hooks : checkout.settings().hooks)
        addPlace(hooks, kGitHookRisk);
}

void Risks::addPlace(const std::string& path, std::string_view why) {
    for (const std::string& name : {path, resolveLinks(path).value_or(path)}) {
        if (isWithin(m_checkouts.home(), name) || !m_places.emplace(name, why).second) continue;
        addWay(name, why);
        if (!isWithin(name, m_workspace)) survey(name, Reach::RiskyFolders);
    }
}

void Risks::addWay(const std::string& path, std::string_view why) {
    for (std::string folder = parentOf(path); folder.size() > 1 && m_ways.emplace(folder, why).second;)
        folder = parentOf(folder);
}

/// A link that matters can make others matter: those on its way, and those in the folder that it leads to.
void Risks::followLinks() {
    for (bool grew = true; grew;) {
        grew = false;
        m_folders.clear();
        for (const std::string& link : std::exchange(m_links, {})) {
            const Folder examined = examine(link);
            const bool isRisky = !examined.risk.empty();
            const auto target =
                isRisky || !riskAhead(link, examined).empty() ? readLink(AT_FDCWD, link) : Failure(Error{});
            if (!target) {
                m_links.insert(link);
                continue;
            }
            grew = true;
            const std::string end = resolveLinks(link).value_or(link);
            for (const std::string& place : std::set{normalPath(*target, parentOf(link)), end}) {
                if (isWithin(m_checkouts.home(), place)) continue;
                m_aliases.emplace(place, link);
                for (const std::string& name : examined.otherNames)
                    m_aliases.emplace(place, name);
                addWay(place, "A link at such a place leads through it.");
            }
            if (!isWithin(end, m_workspace)) survey(end, Reach::RiskyFolders);
        }
    }
}

Risks::Folder Risks::examine(const std::string& path) {
    if (path.size() <= 1) return {};
    const Folder& around = folderAt(parentOf(path));
    Folder examined{std::string(riskOfName(path))};
    if (examined.risk.empty()) examined.risk = around.risk;
    if (examined.risk.empty() && makesRepository(path)) examined.risk = kBareRepositoryRisk;

    for (const std::string& name : around.otherNames)
        examined.otherNames.push_back(joinPath(name, baseName(path)));
    for (auto [alias, end] = m_aliases.equal_range(path);
         alias != end && examined.otherNames.size() < kMaxOtherNames; ++alias)
        examined.otherNames.push_back(alias->second);
    for (const std::string& name : examined.otherNames) {
        if (!examined.risk.empty()) break;
        for (std::string place = name; place.size() > 1 && examined.risk.empty(); place = parentOf(place))
            if (const std::string_view why = riskOfName(place); !why.empty())
                examined.risk =
                    fmt::format("Through a link, this is also {}. {}",
                                isWithin(name, m_workspace) ? relativeTo(name, m_workspace) : name, why);
    }
    return examined;
}

const Risks::Folder& Risks::folderAt(const std::string& path) {
    if (const auto known = m_folders.find(path); known != m_folders.end()) return known->second;
    Folder examined = examine(path);
    return m_folders.emplace(path, std::move(examined)).first->second;
}

/// For the path itself, whatever is around it.
std::string_view Risks::riskOfName(const std::string& path) const {
    const std::vector<std::string_view> names = namesIn(path);
    // A checkout in ~/.claude/worktrees is not that agent's settings.
    if (names.size() <= m_ownDepth && isWithin(m_workspace, path)) return {};
    if (const auto place = m_places.find(path); place != m_places.end()) return place->second;
    return listedRisk(names, names.size() - 1);
}

std::string_view Risks::riskAhead(const std::string& path, const Folder& examined) const {
    if (const auto way = m_ways.find(path); way != m_ways.end()) return way->second;
    for (const std::string& name : examined.otherNames)
        if (const std::string_view why = listedRiskAhead(namesIn(name)); !why.empty()) return why;
    return listedRiskAhead(namesIn(path));
}

bool Risks::makesRepository(const std::string& path) {
    const std::string_view name = std::string_view(path).substr(path.rfind('/') + 1);
    if (std::ranges::none_of(kPartsThatRun, [&](std::string_view part) { return equalsFolded(name, part); }))
        return false;
    const std::string head = joinPath(parentOf(path), "HEAD");
    struct stat status{};
    return (::lstat(head.c_str(), &status) == 0 && !S_ISDIR(status.st_mode)) || m_view.open(head);
}

} // namespace gatehouse::stage::text

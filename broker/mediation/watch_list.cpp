#include "broker/mediation/watch_list.h"

#include "sandbox/os/path_range.h"
#include "sandbox/os/paths.h"

#include <algorithm>
#include <climits>

namespace gatehouse::mediation {
namespace {

using policy::PathPattern;

constexpr std::size_t kMostFormerNames = 8192;
constexpr std::size_t kMostFormerNamesOfOne = 8;

/// A folder that only might hold a watched file must leave room for the files themselves.
constexpr std::size_t kMostFormerNamesOnSuspicion = kMostFormerNames / 2;

} // namespace

WatchList::WatchList(const std::vector<PathPattern>& patterns, const std::string& workspace,
                     FormerNames& former)
    : m_patterns(patterns), m_former(former) {
    for (PathPattern& pattern : m_patterns)
        if (pattern.anchor() == PathPattern::Anchor::Workspace)
            pattern = pattern.movedTo(normalPath(workspace + pattern.prefix()));
}

bool WatchList::covers(const std::string& path) const {
    return std::ranges::any_of(m_patterns, [&](const PathPattern& each) { return each.covers(path); });
}

bool WatchList::pointsInto(const std::string& folder) const {
    return std::ranges::any_of(m_patterns,
                               [&](const PathPattern& each) { return isWithin(each.prefix(), folder); });
}

bool WatchList::mayMatchBelow(const std::string& folder) const {
    return std::ranges::any_of(m_patterns,
                               [&](const PathPattern& each) { return each.couldMatchBelow(folder); });
}

std::set<std::string> WatchList::allNamesOf(const sandbox::Sighting& seen) const {
    std::set<std::string> present(seen.links.begin(), seen.links.end());
    present.insert(seen.path);
    if (m_former.count == 0) return present;
    std::set<std::string> all = present;
    for (const std::string& path : present)
        for (std::string moved = path; moved.size() > 1; moved = parentOf(moved))
            if (const auto found = m_former.byNewName.find(moved); found != m_former.byNewName.end())
                for (const std::string& former : found->second)
                    all.insert(joinPath(former, relativeTo(path, moved)));
    return all;
}

std::set<std::string> WatchList::namesOf(const sandbox::Sighting& seen) const {
    std::set<std::string> watched = allNamesOf(seen);
    std::erase_if(watched, [&](const std::string& name) {
        return !covers(name) && !(seen.isFolder && pointsInto(name));
    });
    return watched;
}

bool WatchList::follow(const sandbox::Sighting& move) {
    std::vector<std::pair<std::string, std::string>> carried;
    if (move.isFolder)
        for (const auto& [name, formers] : entriesBelow(m_former.byNewName, move.path))
            for (const std::string& former : formers)
                carried.emplace_back(joinPath(move.to, relativeTo(name, move.path)), former);

    bool isWhole = true;
    for (const std::string& name : allNamesOf(move)) {
        if (covers(name) || (move.isFolder && pointsInto(name)))
            isWhole &= remember(move.to, name, kMostFormerNames);
        else if (move.isFolder && mayMatchBelow(name))
            isWhole &= remember(move.to, name, kMostFormerNamesOnSuspicion);
    }
    for (const auto& [name, former] : carried)
        isWhole &= remember(name, former, kMostFormerNames);
    return isWhole;
}

bool WatchList::remember(const std::string& name, const std::string& former, std::size_t limit) {
    const auto known = m_former.byNewName.find(name);
    const bool isKnown = known != m_former.byNewName.end();
    if (name == former || (isKnown && known->second.contains(former))) return true;
    if (m_former.count >= limit || (isKnown && known->second.size() >= kMostFormerNamesOfOne) ||
        std::max(name.size(), former.size()) >= PATH_MAX)
        return false;
    m_former.byNewName[name].insert(former);
    ++m_former.count;
    return true;
}

} // namespace gatehouse::mediation

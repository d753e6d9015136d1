#pragma once

#include "broker/policy/glob.h"
#include "sandbox/sighting.h"

#include <set>

namespace gatehouse::mediation {

/// By each new name that a command gave, the watched files, or folders that may hold some, that got it.
/// Nothing is taken out, since a rename that was expected may have failed.
struct FormerNames {
    std::map<std::string, std::set<std::string>> byNewName;
    std::size_t count = 0;
};

/// `[audit] watch` for one workspace. It follows files through their renames and hard links.
class WatchList {
public:
    WatchList(const std::vector<policy::PathPattern>& patterns, const std::string& workspace,
              FormerNames& former);

    bool isEmpty() const { return m_patterns.empty(); }
    bool covers(const std::string& path) const;

    /// The watched paths that a sighting concerns: its own, those of links to it, and those that it had.
    std::set<std::string> namesOf(const sandbox::Sighting& seen) const;

    /// Takes in a rename or a link. False if there are too many to remember this one.
    bool follow(const sandbox::Sighting& move);

private:
    std::set<std::string> allNamesOf(const sandbox::Sighting& seen) const;
    bool pointsInto(const std::string& folder) const;
    bool mayMatchBelow(const std::string& folder) const;
    bool remember(const std::string& name, const std::string& former, std::size_t limit);

    std::vector<policy::PathPattern> m_patterns; ///< None is relative.
    FormerNames& m_former;
};

} // namespace gatehouse::mediation

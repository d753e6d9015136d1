#pragma once

#include "broker/stage/staged_view.h"
#include "broker/stage/text/checkout.h"

#include <list>
#include <unordered_map>

namespace gatehouse::stage::text {

/// Applies git's ignore rules, folder by folder. Outside the workspace they hold only in a repository.
class Ignores {
public:
    Ignores(VisibleFiles& view, Checkouts& checkouts, std::string workspace)
        : m_view(view), m_checkouts(checkouts), m_workspace(std::move(workspace)) {}

    std::string rootOf(const std::string& path, bool isFolder);

private:
    /// One file of rules.
    struct Rules {
        PatternList patterns;
        std::size_t depth = 0;         ///< Of the folder that they are relative to.
        const Rules* weaker = nullptr; ///< These decide where none matches.
    };

    struct Folder {
        Checkout* checkout = nullptr; ///< Without one, nothing in it is ignored.
        const Rules* rules = nullptr;
        bool isExcluded = false; ///< Then no rule can bring back what is in it.
        std::string root;        ///< The outermost ignored folder, at or above it.
    };

    const Folder& folderAt(const std::string& path);
    Folder inherit(const std::string& path);
    Folder startAt(const std::string& top);
    void addRules(Folder& folder, const Result<Fd>& file, const std::string& base);
    static bool excludes(const Folder& folder, const std::string& entry, bool isFolder);

    VisibleFiles& m_view;
    Checkouts& m_checkouts;
    std::string m_workspace;
    std::list<Rules> m_rules;
    std::size_t m_bytesRead = 0;
    std::unordered_map<std::string, Folder> m_folders;
};

} // namespace gatehouse::stage::text

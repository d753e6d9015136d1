#pragma once

#include "broker/stage/staged_view.h"
#include "broker/stage/text/checkout.h"
#include "broker/stage/text/link_search.h"

#include <set>
#include <unordered_map>

namespace gatehouse::stage::text {

/// Finds the risky paths: those that the table lists, those that the real git settings name, and those that a
/// real link at either leads to.
class Risks {
public:
    /// `ownDepth` is how many of the workspace's names are only the address of its repository.
    Risks(VisibleFiles& view, Checkouts& checkouts, std::string workspace,
          std::vector<std::string> gitFolders, std::size_t ownDepth);

    std::string riskOf(const std::string& path);

private:
    using Places = std::map<std::string, std::string_view, std::less<>>;

    /// What holds for everything in one folder.
    struct Folder {
        std::string risk;
        std::vector<std::string> otherNames; ///< By which links lead to it.
    };

    void surveyWorkspace();
    void surveyAround(const std::string& path);
    void survey(const std::string& folder, Reach reach);
    void learnSettings(const Checkout& checkout);
    void addPlace(const std::string& path, std::string_view why);
    void addWay(const std::string& path, std::string_view why);
    void followLinks();

    Folder examine(const std::string& path);
    const Folder& folderAt(const std::string& path);
    std::string_view riskOfName(const std::string& path) const;
    std::string_view riskAhead(const std::string& path, const Folder& examined) const;
    bool makesRepository(const std::string& path);

    VisibleFiles& m_view;
    Checkouts& m_checkouts;
    std::string m_workspace;
    std::vector<std::string> m_gitFolders;
    std::size_t m_ownDepth;

    std::set<std::string> m_surveyed;
    std::set<std::string> m_links;                     ///< Real ones that are not known to matter.
    std::multimap<std::string, std::string> m_aliases; ///< Those that do, by where they lead.
    Places m_places;
    Places m_ways; ///< The folders on the way to a place, or to a link's target.
    std::unordered_map<std::string, Folder> m_folders;
};

} // namespace gatehouse::stage::text

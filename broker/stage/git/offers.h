#pragma once

#include "broker/stage/git/inspection.h"
#include "broker/stage/git/repositories.h"
#include "broker/stage/git/repository.h"
#include "broker/stage/text/sorter.h"

namespace gatehouse::stage::git {

/// One branch of the agent's, and where it would land.
struct Offer {
    StagedBranch staged;
    std::string source; ///< The agent's ref: a branch or a HEAD.
    std::string target; ///< The real ref.
    std::string detour; ///< Why those two differ, as a clause.
    Id start;           ///< The real commit from which its commits set out.
    std::shared_ptr<const Contents> contents;
};

/// Finds what waits in a workspace's repositories. It reads each run of commits once.
class Offers {
public:
    /// Starts a new look at all of them, and forgets what the last one did not use.
    void begin();

    /// Where a repository cannot be read, it gives one offer that says so.
    std::vector<Offer> in(Repository& repository);

private:
    Result<std::vector<Offer>> find(Repository& repository);
    void route(Repository& repository, Offer& offer, const Refs& taken);
    std::string hindranceIn(const Repository& repository, const Checkout& checkout, const std::string& ref);
    Result<> fillIn(Repository& repository, Offer& offer);
    Result<> assess(Repository& repository, Offer& offer);
    Sorter& sorter(Repository& repository);

    std::map<std::string, std::shared_ptr<const Contents>> m_inspected;
    std::map<std::string, std::shared_ptr<const Contents>> m_inspectedBefore;
    std::map<std::string, std::pair<Stamp, std::string>> m_indexFaults;
    std::optional<Sorter> m_sorter;
};

/// Whether the agent's working file is what a commit has. Only a regular file's contents are compared.
bool isInWorkingFile(StagedView& view, const std::string& path, const Node& node);

/// The person's checkout that has this branch, or is rebasing it.
const Checkout* checkoutOn(const Site& site, const Refs& real, const std::string& ref);

} // namespace gatehouse::stage::git

#pragma once

#include "broker/stage/differences.h"
#include "broker/stage/text/sorter.h"

namespace gatehouse::stage {

/// The ignore rules of both sides, which differ where the agent has changed or moved a .gitignore.
class Rules {
public:
    /// It borrows `agentsFiles`.
    Rules(VisibleFiles& agentsFiles, const std::string& workspace,
          const std::vector<std::string>& gitFolders);

    /// As Sorter::ignoredRoot(). The person's ignored files are not deleted because the agent's rules differ,
    /// and a file that is moved into an ignored folder does not become a cache.
    std::string ignoredRoot(const Difference& difference);

    /// Only then may it be dropped unreviewed.
    bool isIgnoredByBoth(const std::string& path, FileKind kind);

    Sorter agents;

private:
    struct RealFiles : VisibleFiles {
        Result<Fd> open(const std::string& path) override;
    };

    std::string ignoredByEither(const std::string& path, FileKind kind);

    RealFiles m_realFiles;
    Sorter m_persons;
};

} // namespace gatehouse::stage

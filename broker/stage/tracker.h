#pragma once

#include "broker/stage/layers.h"
#include "broker/stage/watcher.h"

namespace gatehouse::stage {

/// How one path changed, as the agent sees it.
struct Delta {
    FileState before;
    FileState after;
};
using Deltas = std::map<std::string, Delta>;

enum class Care {
    Usual,   ///< By the watches. A large file that is still being written waits.
    Current, ///< By the watches, and nothing waits: for a review.
    Thorough ///< Everything is looked at, since watches miss writes through a memory map: before real files
             ///< change.
};

/// Keeps a ledger in step with an upper layer.
class Tracker {
public:
    explicit Tracker(const std::string& store);

    /// Notes that the agent can see every edit that the person made before this time.
    void noteShownUntil(FileTime time);

    /// Whether some entry could not be taken in yet, so that the ledger is not to be trusted about it.
    bool isBehind() const { return !m_later.isEmpty(); }

    /// Finds what has changed since the last time.
    Result<Deltas> catchUp(Layers& layers, Care care);

    /// Takes in what Gatehouse itself has just put at these paths. The real files become their bases.
    Result<> adopt(Layers& layers, const std::vector<std::string>& paths);

private:
    class Scan;

    Watcher m_watcher;
    Touched m_later{.everything = true};
    std::set<std::string> m_linked; ///< A write through one name of a file raises no event for the others.
    Fd m_marker;
    FileTime m_shownUntil = 0;
    bool m_hasLooked = false;
};

} // namespace gatehouse::stage

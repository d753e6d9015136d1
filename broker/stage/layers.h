#pragma once

#include "broker/stage/ledger.h"

namespace gatehouse::stage {

/// Both sides of a stage, opened for one piece of work.
struct Layers {
    Tree upper;
    Tree real;
    Ledger& ledger;
    const std::set<std::string>& hidden; ///< What the agent cannot see, and so cannot have deleted.

    bool isHidden(std::string path) const;

    /// Whether a folder of the upper layer hides the real one, as one does that was removed and made again.
    bool isOpaque(const std::string& folder);
    Result<> clearOpaque(const std::string& folder);
};

} // namespace gatehouse::stage

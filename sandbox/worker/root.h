#pragma once

#include "sandbox/os/fd.h"
#include "sandbox/spec.h"

namespace gatehouse::sandbox {

/// What one Mount brings: a detached tree, the text of a link, or nothing if its source has gone.
struct Source {
    Fd tree;
    std::string link;
};

/// Copies the real paths of a spec, one Source for each mount. `staged` are the keepers' trees, in order.
Result<std::vector<Source>> gatherSources(const ViewSpec& spec, std::vector<Fd> staged);

/// Builds the root on the workbench, then makes it this mount namespace's only tree.
/// Returns the descriptors that refresh the sealed mounts.
Result<std::vector<Fd>> enterNewRoot(const ViewSpec& spec, std::vector<Source> sources);

} // namespace gatehouse::sandbox

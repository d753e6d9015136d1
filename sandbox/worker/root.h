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

struct BuiltRoot {
    std::vector<Fd> sealed;                     ///< The descriptors that refresh those mounts.
    std::map<std::string, std::string> omitted; ///< Why each optional mount is missing, by its path.
};

/// Builds the root on the workbench, then makes it this mount namespace's only tree.
Result<BuiltRoot> enterNewRoot(const ViewSpec& spec, std::vector<Source> sources);

} // namespace gatehouse::sandbox

#pragma once

#include "broker/stage/tree.h"

namespace gatehouse::stage {

/// One side of a change.
struct Version {
    std::string path;
    FileState state;
    std::string bytes; ///< A file's, or a link's target.
};

/// A patch that `git apply` takes, binary files, modes, links and renames too. Git has no folders, so for
/// this a folder is Missing. It is empty where git sees no change, as from mode 644 to 600.
Result<std::string> makePatch(const Version& before, const Version& after);

/// Both sides' changes to `base`, or nothing if they overlap or a side is not text.
std::optional<std::string> mergeText(std::string_view base, std::string_view persons,
                                     std::string_view agents);

} // namespace gatehouse::stage

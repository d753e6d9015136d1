#pragma once

#include <string>
#include <vector>

namespace gatehouse::sandbox::host {

/// What the programs in a real folder need around them, where it is part of an installation that we
/// recognise. `root` is empty where it is not.
struct Installation {
    std::string root;
    std::vector<std::string> parts; ///< The root itself, or the entries of it that hold no token.
};
Installation installationAround(const std::string& folder);

} // namespace gatehouse::sandbox::host

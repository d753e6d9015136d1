#pragma once

#include <string>
#include <vector>

namespace gatehouse::stage::text {

enum class Reach {
    Everywhere,  ///< But for node_modules, and for git's objects.
    RiskyFolders ///< Only into those that are listed as risky, or lead to one that is.
};

struct Findings {
    std::vector<std::string> links;
    std::vector<std::string> tops; ///< Folders with a ".git" in them.
};

/// Searches a real folder, the shallowest entries first, up to a limit. It follows no link below the folder.
Findings findLinks(const std::string& folder, Reach reach);

} // namespace gatehouse::stage::text

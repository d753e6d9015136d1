#pragma once

#include "sandbox/os/process.h"

// What a sandbox borrows from this machine so that developer tools work. Each list is an allow-list.
namespace gatehouse::sandbox {

struct Account {
    std::string name;
    std::string home; ///< A real path.
    uid_t uid = 0;    ///< As the sandbox sees it.
    gid_t gid = 0;
};

/// The contents of files that exist only in the sandbox, by absolute path. None is under HOME or /tmp.
using GeneratedFiles = std::map<std::string, std::string>;

constexpr std::string_view kSandboxHostName = "gatehouse";

/// The system's folders, files and links that exist here: /usr, /bin, chosen parts of /etc and so on.
/// No link leads to any of them, though one may be a link itself.
std::vector<std::string> systemPaths();

/// The real folders that the programs on the caller's PATH need, beyond systemPaths() and the workspace.
/// A link on the way to one is listed too, so that PATH works unchanged.
std::vector<std::string> toolchainPaths(const Environment& caller, const std::string& home,
                                        const std::string& workspace);

/// The git folders of the workspace's repository that lie outside it, where they point back to it.
std::vector<std::string> gitFoldersOf(const std::string& workspace, const std::string& home);

/// The caller's harmless variables and those in `alsoPassed`, with the sandbox's own.
Environment sandboxEnvironment(const Environment& caller, const std::vector<std::string>& alsoPassed,
                               const Account& account);

/// passwd, group, hosts and their kin, naming only this account.
GeneratedFiles identityFiles(const Account& account);

/// The user's git, npm, pip and cargo settings without their tokens, where the tools look system-wide.
GeneratedFiles toolSettings(const Environment& caller, const std::string& home, const std::string& workspace);

} // namespace gatehouse::sandbox

#include "broker/policy/subject.h"

#include "broker/policy/credential_stores.h"
#include "broker/protocol/home.h"
#include "sandbox/host/host.h"
#include "sandbox/os/files.h"
#include "sandbox/os/paths.h"

#include <algorithm>

namespace gatehouse::policy {
namespace {

/// The caller and the broker may have been started with different ideas of HOME.
bool holdsHomeFolder(const std::string& folder, const Environment& caller) {
    std::vector<std::string> homes{protocol::userHome(), protocol::accountHome()};
    if (const auto named = caller.find("HOME"); named != caller.end() && named->second.starts_with('/'))
        homes.push_back(normalPath(named->second));
    return std::ranges::any_of(
        homes, [&](const std::string& home) { return isWithin(resolveLinks(home).value_or(home), folder); });
}

} // namespace

std::string workspaceFor(const std::string& folder, const Environment& caller) {
    return holdsHomeFolder(folder, caller) ? std::string(kScratchWorkspace) : folder;
}

Subject subjectFor(std::string agent, const std::string& folder, const Environment& caller) {
    const std::string home = protocol::userHome();
    Subject subject{.agent = std::move(agent),
                    .workspace = workspaceFor(folder, caller),
                    .system = sandbox::systemPaths(),
                    .moved = storesMovedBy(caller)};
    if (subject.workspace != kScratchWorkspace) subject.gitFolders = sandbox::gitFoldersOf(folder, home);
    std::ranges::move(sandbox::toolchainPaths(caller, home, subject.workspace),
                      std::back_inserter(subject.system));
    return subject;
}

} // namespace gatehouse::policy

#include "broker/policy/subject.h"

#include "broker/protocol/home.h"
#include "sandbox/host/host.h"
#include "sandbox/os/paths.h"

#include <algorithm>

namespace gatehouse::policy {

Subject subjectFor(std::string agent, const std::string& folder, const Environment& caller) {
    const std::string home = protocol::userHome();
    const bool isTooWide = isWithin(home, folder) || isWithin(protocol::accountHome(), folder);
    Subject subject{.agent = std::move(agent),
                    .workspace = isTooWide ? std::string(kScratchWorkspace) : folder,
                    .system = sandbox::systemPaths()};
    if (!isTooWide) subject.gitFolders = sandbox::gitFoldersOf(folder, home);
    std::ranges::move(sandbox::toolchainPaths(caller, home, subject.workspace),
                      std::back_inserter(subject.system));
    return subject;
}

} // namespace gatehouse::policy

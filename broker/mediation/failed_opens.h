#pragma once

#include "broker/mediation/call.h"
#include "sandbox/sighting.h"

// Tells the opens that a sandbox refused from those of files that simply are not there.
namespace gatehouse::mediation {

/// What one failed open turned out to be.
struct FailedOpen {
    sandbox::Sighting seen;
    Capability capability = Capability::FsRead;
    std::string target;      ///< Its path, or where that leads among the real files.
    policy::Verdict verdict; ///< Deny or Ask.
    bool isReal = false;     ///< Something is there, among the real files.
    bool wasRefused = false; ///< For the log alone.
    bool mayBeNoted = false; ///< For the agent. It never depends on whether a denied path exists.
};

/// Whether a rule singles the path out. A view hides only what exists, so nothing that the agent is told of
/// such a path may depend on the view.
bool deniesByName(const policy::Verdict& verdict);

/// Leaves out those that neither the log nor the agent is to hear of. Requires the call's view.
Task<Result<std::vector<FailedOpen>>> judgeFailedOpens(Call& call, std::vector<sandbox::Sighting> failures);

/// Looks at real paths, off the loop. With none it starts no worker.
Task<Result<std::vector<sandbox::Place>>> lookAtRealPaths(Loop& loop, std::vector<std::string> paths);

} // namespace gatehouse::mediation

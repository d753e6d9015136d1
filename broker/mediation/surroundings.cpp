#include "broker/mediation/surroundings.h"

#include "broker/policy/subject.h"
#include "broker/protocol/home.h"
#include "sandbox/account.h"

#include <future>

namespace gatehouse::mediation {

bool Surroundings::hasScratchWorkspace() const {
    return subject.workspace == policy::kScratchWorkspace;
}

Surroundings Surroundings::forServer(std::string name) const {
    Surroundings its = *this;
    its.subject.server = std::move(name);
    its.subject.preset.reset();
    return its;
}

Surroundings survey(const std::string& agent, const std::string& folder, Environment caller) {
    auto surveyed = std::async([&] {
        return Surroundings{.subject = policy::subjectFor(agent, folder, caller),
                            .machineWide = sandbox::systemPaths(),
                            .account = sandbox::sandboxAccount(protocol::userHome()),
                            .stageOwner = agent};
    });
    // Mostly a wait for git, which this thread starts since a new one may not get a core until this one
    // waits.
    auto settings = sandbox::toolSettings(caller, protocol::userHome(), policy::workspaceFor(folder, caller));
    Surroundings found = surveyed.get();
    found.files = sandbox::identityFiles(found.account);
    found.files.merge(settings);
    found.caller = std::move(caller);
    return found;
}

} // namespace gatehouse::mediation

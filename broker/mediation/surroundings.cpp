#include "broker/mediation/surroundings.h"

#include "broker/policy/subject.h"
#include "broker/protocol/home.h"
#include "sandbox/account.h"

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
    Surroundings found{.subject = policy::subjectFor(agent, folder, caller),
                       .machineWide = sandbox::systemPaths(),
                       .account = sandbox::sandboxAccount(protocol::userHome()),
                       .stageOwner = agent};
    found.files = sandbox::identityFiles(found.account);
    found.files.merge(sandbox::toolSettings(caller, found.account.home, found.subject.workspace));
    found.caller = std::move(caller);
    return found;
}

} // namespace gatehouse::mediation

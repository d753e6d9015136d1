#include "app/admin/doctor/trial.h"

#include "sandbox/launcher.h"
#include "sandbox/os/files.h"
#include "sandbox/os/paths.h"
#include "sandbox/overlay.h"

namespace gatehouse::app {
namespace {

Result<> trySandboxIn(const std::string& folder) {
    const std::string worker = protocol::programPath(protocol::Program::Worker);
    const std::string real = joinPath(folder, "real");
    const std::string store = joinPath(folder, "store");
    TRY(makePrivateFolders(real));
    TRY(makePrivateFolders(store));
    const sandbox::Overlay overlay = TRY(sandbox::Overlay::mount(worker, real, store));
    std::vector<Fd> staged;
    staged.push_back(TRY(overlay.lend("", sandbox::Loan::Folder)));

    sandbox::ViewSpec spec{.processLimit = 16};
    for (const std::string& path : sandbox::systemPaths())
        spec.mounts.push_back({sandbox::MountKind::System, path, path});
    spec.mounts.push_back({sandbox::MountKind::Staged, "/trial"});
    sandbox::SessionNamespaces session;
    const sandbox::Launcher launcher = TRY(sandbox::Launcher::start(worker, spec, staged, session));
    const sandbox::ReadyCall call = TRY(sandbox::ReadyCall::accept(TRY(launcher.prepareCall())));

    TRY(call.launch.send(toJson(sandbox::Command{{"/bin/bash", "-c", "echo > staged"}, "/trial"})));
    if (sandbox::readReport(TRY(call.control.receive()).body).exitCode == 0) return {};
    const auto launched = call.launch.receive();
    if (!launched && launched.error().code != EPIPE) return Failure(launched.error());
    return fail("a command could not write in its stage: {}", readAll(call.errors.get(), 4096).value_or(""));
}

} // namespace

Result<> trySandbox(const protocol::Home& home) {
    // In the state folder, since not every file system can hold a stage.
    std::string folder = home.inState("trial-XXXXXX");
    if (!::mkdtemp(folder.data())) return systemError("create a folder in", home.state);
    auto tried = trySandboxIn(folder);
    std::ignore = removeTree(folder);
    return tried;
}

} // namespace gatehouse::app

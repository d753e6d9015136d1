#include "app/admin/doctor/trial.h"

#include "sandbox/account.h"
#include "sandbox/backends/engine_root.h"
#include "sandbox/launcher.h"
#include "sandbox/os/files.h"
#include "sandbox/os/paths.h"
#include "sandbox/overlay.h"

#include <algorithm>

namespace gatehouse::app {
namespace {

Result<std::shared_ptr<sandbox::Engine>> startTrialEngine(Isolation level,
                                                          const sandbox::Provisions& provisions,
                                                          const sandbox::SessionNamespaces& session) {
    const sandbox::Account account = sandbox::sandboxAccount(protocol::userHome());
    const sandbox::ViewSpec root =
        sandbox::rootOfEngine(provisions, protocol::programPath(protocol::Program::Guest),
                              sandbox::systemPaths(), sandbox::identityFiles(account));
    return sandbox::Engine::start(
        protocol::programPath(protocol::Program::Worker),
        {.level = level, .user = account.uid, .group = account.gid, .settings = provisions.settings}, root,
        session.handles);
}

Result<> trySandboxIn(const std::string& folder, Isolation level, const sandbox::Provisions& provisions) {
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
    spec.mounts.push_back({sandbox::MountKind::Owned, sandbox::kInnerProgram,
                           protocol::programPath(protocol::Program::CommandLine)});
    for (const char* path : {"/tmp", "/dev/shm"})
        spec.mounts.push_back({sandbox::MountKind::Session, path, relativeTo(path, "/")});
    std::ranges::stable_sort(spec.mounts, {}, &sandbox::Mount::path);
    sandbox::SessionNamespaces session;
    sandbox::Launcher launcher = TRY(sandbox::Launcher::start(worker, spec, staged, session));
    if (level != Isolation::Namespace)
        TRY(launcher.moveInto(TRY(startTrialEngine(level, provisions, session)), spec));
    const sandbox::ReadyCall call = TRY(sandbox::ReadyCall::accept(TRY(launcher.prepareCall())));

    TRY(call.launch.send(toJson(sandbox::Command{{"/bin/bash", "-c", "echo > staged"}, "/trial"})));
    if (sandbox::readReport(TRY(call.control.receive()).body).exitCode == 0) return {};
    const auto launched = call.launch.receive();
    if (!launched && launched.error().code != EPIPE) return Failure(launched.error());
    return fail("a command could not write in its stage: {}", readAll(call.errors.get(), 4096).value_or(""));
}

/// In the state folder, since not every file system can hold a stage.
template <typename Work>
std::invoke_result_t<Work, std::string> inTrialFolder(const protocol::Home& home, Work work) {
    std::string folder = home.inState("trial-XXXXXX");
    if (!::mkdtemp(folder.data())) return systemError("create a folder in", home.state);
    auto tried = work(folder);
    std::ignore = removeTree(folder);
    return tried;
}

} // namespace

Result<> trySandbox(const protocol::Home& home) {
    return inTrialFolder(
        home, [](const std::string& folder) { return trySandboxIn(folder, Isolation::Namespace, {}); });
}

Result<> tryGuest(const protocol::Home& home, Isolation level, const sandbox::Provisions& provisions) {
    return inTrialFolder(home,
                         [&](const std::string& folder) { return trySandboxIn(folder, level, provisions); });
}

} // namespace gatehouse::app

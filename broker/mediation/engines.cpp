#include "broker/mediation/engines.h"

#include "sandbox/backends/backend.h"
#include "sandbox/os/paths.h"

#include <algorithm>

namespace gatehouse::mediation {
namespace {

/// It has none of the user's files: the views bring those.
sandbox::ViewSpec rootOfEngine(const sandbox::Provisions& provisions, const Surroundings& around) {
    sandbox::ViewSpec root{.mounts = provisions.mounts, .files = around.files, .devices = provisions.devices};
    for (const std::string& path : around.machineWide)
        root.mounts.push_back({sandbox::MountKind::System, path, path});
    root.mounts.push_back(
        {sandbox::MountKind::Owned, sandbox::kGuestProgram, protocol::programPath(protocol::Program::Guest)});
    root.mounts.push_back({sandbox::MountKind::Session, "/tmp", "engine"});
    root.files[joinPath(sandbox::kViewsFolder, "none")] = "";
    std::ranges::stable_sort(root.mounts, {}, &sandbox::Mount::path);
    return root;
}

} // namespace

Result<std::shared_ptr<sandbox::Engine>> engineFor(const policy::AgentSettings& settings,
                                                   const protocol::Home& home, const Surroundings& around,
                                                   sandbox::SessionNamespaces& session) {
    sandbox::EngineSpec spec{.level = settings.isolation,
                             .user = around.account.uid,
                             .group = around.account.gid,
                             .memory = settings.quotas.memory,
                             .cores = settings.quotas.cpu};
    if (session.engine && session.engine->isAlive()) {
        spec.settings = session.engine->spec().settings;
        if (spec == session.engine->spec()) return session.engine;
    }
    const sandbox::Provisions provisions =
        TRY(sandbox::backendFor(spec.level)->provide(home.inState("guests")));
    spec.settings = provisions.settings;
    session.engine =
        TRY(sandbox::Engine::start(protocol::programPath(protocol::Program::Worker), std::move(spec),
                                   rootOfEngine(provisions, around), session.handles));
    return session.engine;
}

} // namespace gatehouse::mediation

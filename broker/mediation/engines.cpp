#include "broker/mediation/engines.h"

#include "sandbox/backends/engine_root.h"

namespace gatehouse::mediation {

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
    const sandbox::ViewSpec root = sandbox::rootOfEngine(
        provisions, protocol::programPath(protocol::Program::Guest), around.machineWide, around.files);
    session.engine = TRY(sandbox::Engine::start(protocol::programPath(protocol::Program::Worker),
                                                std::move(spec), root, session.handles));
    return session.engine;
}

} // namespace gatehouse::mediation

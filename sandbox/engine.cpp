#include "sandbox/engine.h"

#include "sandbox/os/datagram.h"

namespace gatehouse::sandbox {

Result<std::shared_ptr<Engine>> Engine::start(const std::string& workerProgram, EngineSpec spec,
                                              const ViewSpec& root, const std::vector<Fd>& namespaces) {
    json::object request = toJson(root);
    request["namespaces"] = namespaces.size();
    auto engine = std::make_shared<Engine>();
    engine->m_worker = TRY(WorkerLink::start(workerProgram, Role::Engine));
    TRY(engine->m_worker.ask(request, numbersOf(namespaces)));
    engine->m_supervisor = std::move(TRY(engine->m_worker.ask(toJson(spec))).descriptors.at(0));
    engine->m_spec = std::move(spec);
    return engine;
}

Result<GuestLine> Engine::attach(ViewSpec view, const Fd& tree) const {
    view.files.clear();
    std::vector<Fd> ends = TRY(m_worker.ask(toJson(view), {tree.get()})).descriptors;
    return GuestLine{Channel(std::move(ends.at(0))), std::move(ends.at(1)), std::move(ends.at(2))};
}

} // namespace gatehouse::sandbox

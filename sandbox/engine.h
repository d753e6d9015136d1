#pragma once

#include "sandbox/engine_spec.h"
#include "sandbox/worker_link.h"

#include <memory>

namespace gatehouse::sandbox {

/// The broker's handle on one session's engine. Dropping it ends the guest.
class Engine {
public:
    /// Blocks until the engine's own sandbox stands, with `root` as its files. The guest boots meanwhile.
    static Result<std::shared_ptr<Engine>> start(const std::string& workerProgram, EngineSpec spec,
                                                 const ViewSpec& root, const std::vector<Fd>& namespaces);

    /// Shows the guest a view. `tree` is a detached copy of its root. Blocks, but not for the guest.
    Result<GuestLine> attach(ViewSpec view, const Fd& tree) const;

    const EngineSpec& spec() const { return m_spec; }

    /// A pidfd of the process that all of the engine's are below.
    const Fd& supervisor() const { return m_supervisor; }

    bool isAlive() const { return !waitReadable(m_worker.channel().fd(), {}); }

private:
    EngineSpec m_spec;
    WorkerLink m_worker;
    Fd m_supervisor;
};

} // namespace gatehouse::sandbox

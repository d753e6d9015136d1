#pragma once

#include "sandbox/worker_link.h"

namespace gatehouse::sandbox {

/// A session's user, mount, network and UTS namespaces, with its /tmp. Descriptors keep them alive
/// without a process. Empty until the session's first launcher makes them.
using SessionNamespaces = std::vector<Fd>;

/// One call's sandbox, built and waiting for its command. Closing `control` ends all its processes.
struct ReadyCall {
    Channel control; ///< Takes {"signal"}; gives the Report.
    Channel launch;  ///< Takes the Command; gives an error if it cannot start.
    Fd init;         ///< Its PID 1.
    Fd input;
    Fd output;
    Fd errors;

    /// Reads the first message on a channel from Launcher::prepareCall(), waiting for it if need be.
    static Result<ReadyCall> accept(Channel control);

    void kill() const;
};

/// A worker that has built one root in a session's namespaces, and forks a sandbox for each call.
class Launcher {
public:
    /// Blocks. `staged` has one descriptor for each MountKind::Staged in `spec`, in order.
    static Result<Launcher> start(const std::string& workerProgram, const ViewSpec& spec,
                                  const std::vector<Fd>& staged, SessionNamespaces& session);

    /// Starts building a call's sandbox, and returns at once. The channel turns readable when it is ready.
    Result<Channel> prepareCall() const;

    /// Shows outside edits in the sealed mounts. Blocks.
    Result<> refresh() const;

    /// Why each optional mount is missing, by its path.
    const std::map<std::string, std::string>& omitted() const { return m_omitted; }

    bool isAlive() const { return m_worker.isAlive(); }

private:
    WorkerLink m_worker;
    std::vector<Fd> m_sealed;
    std::map<std::string, std::string> m_omitted;
};

} // namespace gatehouse::sandbox

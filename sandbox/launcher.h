#pragma once

#include "sandbox/engine.h"
#include "sandbox/os/address.h"
#include "sandbox/os/terminal.h"

#include <memory>

namespace gatehouse::sandbox {

/// Empty until the session's first launcher makes them.
struct SessionNamespaces {
    /// Its user, mount, network and UTS namespaces, with its /tmp. They keep them alive without a process.
    std::vector<Fd> handles;
    Fd nameQueries;                  ///< The UDP socket that its resolv.conf names.
    std::shared_ptr<Engine> engine;  ///< If it has a second kernel.
    std::optional<WorkerLink> early; ///< A worker that was started ahead, to be its first launcher.
};

/// One call's sandbox, built and waiting for its command. Closing `control` ends all its processes.
struct ReadyCall {
    /// Takes {"signal"} and {"resize"}. Gives Sightings, {"stopped"} for a command with a terminal, and last
    /// the Report.
    Channel control;
    Channel launch; ///< Takes the Command; gives an error if it cannot start.
    Channel line;   ///< See line.h.
    Fd init;        ///< Its PID 1.
    Fd input;
    Fd output;
    Fd errors;
    Fd terminal; ///< The master, if it has one. For one in a guest, a socket that leads to it.

    /// Reads the first message on a channel from Launcher::prepareCall(), waiting for it if need be.
    static Result<ReadyCall> accept(Channel control);

    void kill() const;
};

/// A worker that runs one command with no sandbox. Destroying it ends all that the command started,
/// and blocks.
class Outsider {
public:
    static Result<std::unique_ptr<Outsider>> start(const std::string& workerProgram,
                                                   const Environment& environment);
    ~Outsider();

    ReadyCall call;

private:
    WorkerLink m_worker;
};

/// A worker that has built one root in a session's namespaces, and forks a sandbox for each call.
class Launcher {
public:
    /// Blocks. `staged` has one descriptor for each MountKind::Staged in `spec`, in order.
    static Result<Launcher> start(const std::string& workerProgram, const ViewSpec& spec,
                                  const std::vector<Fd>& staged, SessionNamespaces& session);

    /// From now on its calls run in that engine's guest, which gets this root. Blocks.
    Result<> moveInto(std::shared_ptr<Engine> engine, const ViewSpec& spec);

    /// Null unless its calls run in a guest.
    const Engine* engine() const { return m_engine.get(); }

    /// Starts building a call's sandbox, and returns at once. The channel turns readable when it is ready.
    Result<Channel> prepareCall(const std::optional<TerminalSpec>& terminal = std::nullopt) const;

    /// Likewise. What comes on the channel is a TCP socket in the session's network, for `port` on
    /// its loopback. One from a guest is {"connected"} to that already.
    Result<Channel> prepareSocket(int family, Port port) const;

    /// Likewise. What comes is the file system of the session's temporary folders, to be measured.
    Result<Channel> prepareStorage() const;

    /// Shows outside edits in the sealed mounts. Blocks.
    Result<> refresh() const;

    /// Why each optional mount is missing, by its path.
    const std::map<std::string, std::string>& omitted() const { return m_omitted; }

    bool isAlive() const;

private:
    Result<Channel> order(const json::object& what) const;

    std::shared_ptr<Engine> m_engine;
    Channel m_inGuest; ///< Only to learn of its end.
    WorkerLink m_worker;
    std::vector<Fd> m_sealed;
    std::map<std::string, std::string> m_omitted;
};

} // namespace gatehouse::sandbox

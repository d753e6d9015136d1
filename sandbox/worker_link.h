#pragma once

#include "sandbox/os/channel.h"
#include "sandbox/spec.h"

namespace gatehouse::sandbox {

/// A started gatehouse-worker and the channel to it. The worker ends when the channel closes,
/// so none outlives the broker, however the broker ends.
class WorkerLink {
public:
    static Result<WorkerLink> start(const std::string& program, Role role);

    const Channel& channel() const { return m_channel; }
    bool isAlive() const;

    /// Sends a message and waits for the answer. A worker that takes too long is killed.
    Result<Parcel> ask(const json::object& body, const std::vector<int>& descriptors = {}) const;

private:
    Process m_process;
    Channel m_channel;
};

/// Looks at a real path from a worker, so that the broker follows no link and no dead mount can hang it.
Result<Place> probe(const std::string& workerProgram, const std::string& path);

/// Likewise for many, and sets off no automount. One that cannot be followed counts as missing.
Result<std::vector<Place>> probeAll(const std::string& workerProgram, const std::vector<std::string>& paths);

/// Makes an overlay forget what it knew of the real files, so that edits made outside show.
/// `control` is the descriptor that its worker handed over.
Result<> refreshOverlay(const Fd& control, MountKind kind);

} // namespace gatehouse::sandbox

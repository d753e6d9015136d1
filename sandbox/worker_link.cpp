#include "sandbox/worker_link.h"

#include <sys/mount.h>

#include <csignal>

namespace gatehouse::sandbox {
namespace {

constexpr std::chrono::seconds kWorkerPatience(30);

Place readPlace(const json::object& place) {
    return {textAt(place, "path"), enumAt<PathKind>(place, "kind").value_or(PathKind::Other)};
}

} // namespace

Result<WorkerLink> WorkerLink::start(const std::string& program, Role role) {
    auto [ours, theirs] = TRY(Channel::makePair());
    WorkerLink link;
    // A new program with no environment: nothing of the broker's memory is ever forked into a sandbox.
    link.m_process = TRY(Process::start({.arguments = {program, std::string(nameOf(role))},
                                         .descriptors = {-1, -1, -1, theirs.fd()},
                                         .newSession = true}));
    link.m_channel = std::move(ours);
    return link;
}

bool WorkerLink::isAlive() const {
    return !waitReadable(m_process.handle().get(), {});
}

Result<Parcel> WorkerLink::ask(const json::object& body, const std::vector<int>& descriptors) const {
    TRY(m_channel.send(body, descriptors));
    if (waitReadable(m_channel.fd(), kWorkerPatience)) return m_channel.receive();
    m_process.signal(SIGKILL);
    return fail("the sandbox worker did not answer within {} s; a disk or network mount may be stuck",
                kWorkerPatience.count());
}

Result<Place> probe(const std::string& workerProgram, const std::string& path) {
    const WorkerLink worker = TRY(WorkerLink::start(workerProgram, Role::Probe));
    return readPlace(TRY(worker.ask({{"path", path}})).body);
}

Result<std::vector<Place>> probeAll(const std::string& workerProgram, const std::vector<std::string>& paths) {
    const WorkerLink worker = TRY(WorkerLink::start(workerProgram, Role::Probe));
    const Parcel answer = TRY(worker.ask({{"paths", toJson(paths)}}));
    std::vector<Place> places;
    places.reserve(paths.size());
    for (const json::value& place : arrayAt(answer.body, "places"))
        places.push_back(readPlace(place.as_object()));
    return places;
}

Result<> refreshOverlay(const Fd& control, MountKind kind) {
    // Without the flag this would ask for a writable mount, which one with no upper layer refuses.
    if (kind == MountKind::Sealed)
        TRY(check(::fsconfig(control.get(), FSCONFIG_SET_FLAG, "ro", nullptr, 0), "refresh an overlay"));
    return check(::fsconfig(control.get(), FSCONFIG_CMD_RECONFIGURE, nullptr, nullptr, 0),
                 "refresh an overlay");
}

} // namespace gatehouse::sandbox

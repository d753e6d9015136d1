#include "sandbox/launcher.h"

#include <sys/syscall.h>

#include <csignal>

namespace gatehouse::sandbox {

Result<ReadyCall> ReadyCall::accept(Channel control) {
    std::vector<Fd> ends = TRY(control.receive()).descriptors;
    return ReadyCall{std::move(control),    Channel(std::move(ends.at(0))), std::move(ends.at(1)),
                     std::move(ends.at(2)), std::move(ends.at(3)),          std::move(ends.at(4))};
}

void ReadyCall::kill() const {
    ::syscall(SYS_pidfd_send_signal, init.get(), SIGKILL, nullptr, 0);
}

Result<Launcher> Launcher::start(const std::string& workerProgram, const ViewSpec& spec,
                                 const std::vector<Fd>& staged, SessionNamespaces& session) {
    std::vector<int> descriptors;
    for (const auto* group : {&std::as_const(session), &staged})
        for (const Fd& descriptor : *group)
            descriptors.push_back(descriptor.get());
    json::object request = toJson(spec);
    request["namespaces"] = session.size();

    Launcher launcher;
    launcher.m_worker = TRY(WorkerLink::start(workerProgram, Role::Launcher));
    Parcel built = TRY(launcher.m_worker.ask(request, descriptors));
    launcher.m_omitted = textMapAt(built.body, "omitted");
    auto newNamespaces = integerAt(built.body, "namespaces").value_or(0);
    for (Fd& descriptor : built.descriptors)
        (newNamespaces-- > 0 ? session : launcher.m_sealed).push_back(std::move(descriptor));
    return launcher;
}

Result<Channel> Launcher::prepareCall() const {
    auto [ours, theirs] = TRY(Channel::makePair());
    TRY(m_worker.channel().send({}, {theirs.fd()}));
    return std::move(ours);
}

Result<> Launcher::refresh() const {
    for (const Fd& control : m_sealed)
        TRY(refreshOverlay(control, MountKind::Sealed));
    return {};
}

} // namespace gatehouse::sandbox

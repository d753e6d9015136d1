#include "sandbox/launcher.h"

#include <fcntl.h>
#include <sys/socket.h>
#include <sys/syscall.h>

#include <csignal>

namespace gatehouse::sandbox {
namespace {

ReadyCall callWith(Channel control, std::vector<Fd> ends) {
    ends.resize(7);
    return ReadyCall{std::move(control),    Channel(std::move(ends.at(0))), Channel(std::move(ends.at(1))),
                     std::move(ends.at(2)), std::move(ends.at(3)),          std::move(ends.at(4)),
                     std::move(ends.at(5)), std::move(ends.at(6))};
}

} // namespace

Result<ReadyCall> ReadyCall::accept(Channel control) {
    std::vector<Fd> ends = TRY(control.receive()).descriptors;
    return callWith(std::move(control), std::move(ends));
}

void ReadyCall::kill() const {
    ::syscall(SYS_pidfd_send_signal, init.get(), SIGKILL, nullptr, 0);
}

Result<std::unique_ptr<Outsider>> Outsider::start(const std::string& workerProgram,
                                                  const Environment& environment) {
    auto outsider = std::make_unique<Outsider>();
    WorkerLink& worker = outsider->m_worker = TRY(WorkerLink::start(workerProgram, Role::Outside));
    Parcel ready = TRY(worker.ask({{"environment", toJson(environment)}}));
    Fd control = TRY(own(::fcntl(worker.channel().fd(), F_DUPFD_CLOEXEC, 0), "copy a descriptor"));
    outsider->call = callWith(Channel(std::move(control)), std::move(ready.descriptors));
    return outsider;
}

/// Killing the worker at once would set the command's processes free.
Outsider::~Outsider() {
    constexpr std::chrono::seconds kTimeToClearUp(5);
    if (!call.init) return;
    call.launch.close();
    ::shutdown(call.control.fd(), SHUT_WR);
    waitReadable(call.init.get(), kTimeToClearUp);
}

Result<Launcher> Launcher::start(const std::string& workerProgram, const ViewSpec& spec,
                                 const std::vector<Fd>& staged, SessionNamespaces& session) {
    std::vector<int> descriptors;
    for (const auto* group : {&std::as_const(session.handles), &staged})
        for (const Fd& descriptor : *group)
            descriptors.push_back(descriptor.get());
    json::object request = toJson(spec);
    request["namespaces"] = session.handles.size();

    Launcher launcher;
    if (auto early = std::exchange(session.early, std::nullopt); early && early->isAlive())
        launcher.m_worker = std::move(*early);
    else
        launcher.m_worker = TRY(WorkerLink::start(workerProgram, Role::Launcher));
    Parcel built = TRY(launcher.m_worker.ask(request, descriptors));
    launcher.m_omitted = textMapAt(built.body, "omitted");
    const auto forSession = integerAt(built.body, "session").value_or(0);
    for (int index = 0; Fd & descriptor : built.descriptors) {
        if (index++ >= forSession)
            launcher.m_sealed.push_back(std::move(descriptor));
        else if (!session.nameQueries)
            session.nameQueries = std::move(descriptor);
        else
            session.handles.push_back(std::move(descriptor));
    }
    return launcher;
}

Result<> Launcher::moveInto(std::shared_ptr<Engine> engine, const ViewSpec& spec) {
    const Parcel tree = TRY(TRY(order({{"tree", true}})).receive());
    GuestLine guest = TRY(engine->attach(spec, tree.descriptors.at(0)));
    // A guest that stops listening must not hold up the launcher, and through it the broker.
    TRY(check(::fcntl(guest.launcher.fd(), F_SETFL, O_NONBLOCK), "set up the guest's channel"));
    TRY(m_worker.channel().send({{"guest", true}},
                                {guest.launcher.fd(), guest.lease.get(), guest.lastWords.get()}));
    m_inGuest = std::move(guest.launcher);
    m_engine = std::move(engine);
    return {};
}

bool Launcher::isAlive() const {
    return m_worker.isAlive() && (!m_engine || (m_engine->isAlive() && !waitReadable(m_inGuest.fd(), {})));
}

Result<Channel> Launcher::prepareCall(const std::optional<TerminalSpec>& terminal) const {
    return order(terminal ? json::object{{"terminal", toJson(*terminal)}} : json::object());
}

Result<Channel> Launcher::prepareSocket(int family, Port port) const {
    return order({{"socket", family}, {"port", port}});
}

Result<Channel> Launcher::prepareStorage() const {
    return order({{"storage", true}});
}

Result<Channel> Launcher::order(const json::object& what) const {
    auto [ours, theirs] = TRY(Channel::makePair());
    TRY(m_worker.channel().send(what, {theirs.fd()}));
    return std::move(ours);
}

Result<> Launcher::refresh() const {
    for (const Fd& control : m_sealed)
        TRY(refreshOverlay(control, MountKind::Sealed));
    return {};
}

} // namespace gatehouse::sandbox

// The launcher: enters a session's namespaces, builds one root, and forks a supervisor for each call.

#include "sandbox/os/files.h"
#include "sandbox/worker/mounts.h"
#include "sandbox/worker/privileges.h"
#include "sandbox/worker/proxy.h"
#include "sandbox/worker/roles.h"
#include "sandbox/worker/session.h"
#include "sandbox/worker/supervisor.h"

#include <sched.h>
#include <sys/socket.h>

#include <csignal>

namespace gatehouse::sandbox {
namespace {

/// A socket belongs to the network namespace in which it was made, whoever holds it.
void lendSocket(const Channel& asker, int family) {
    const auto socket = own(::socket(family, SOCK_STREAM | SOCK_CLOEXEC | SOCK_NONBLOCK, 0), "make a socket");
    if (!socket) return asker.sendError(socket.error());
    std::ignore = asker.send({}, {socket->get()});
}

/// Through it the broker learns how full the session's temporary folders are.
void lendStorage(const Channel& asker) {
    const auto storage = openNoLinks("/dev/shm", O_PATH | O_DIRECTORY);
    if (!storage) return asker.sendError(storage.error());
    std::ignore = asker.send({}, {storage->get()});
}

void lendTree(const Channel& asker) {
    const auto tree = cloneTree(openFile("/", O_PATH).value_or(Fd()));
    if (!tree) return asker.sendError(tree.error());
    std::ignore = asker.send({}, {tree->get()});
}

void forkCall(const Channel& call, const json::object& order, const Confinement& confinement,
              const std::optional<GuestLine>& guest, const Channel& broker) {
    const auto child = forkInto(CLONE_NEWPID | CLONE_NEWNS | CLONE_NEWIPC);
    if (!child) return call.sendError(child.error());
    if (*child != 0) return;
    ::close(broker.fd());
    if (guest) proxyCall(call, confinement, *guest, order);
    superviseCall(call, confinement, terminalIn(order));
}

} // namespace

Result<> launchCalls(const Channel& broker) {
    const Confinement confinement = Confinement::of(TRY(buildView(broker)));
    std::signal(SIGCHLD, SIG_IGN);
    for (std::optional<GuestLine> guest;;) {
        auto [order, ends] = TRY(broker.receive());
        Channel asker(std::move(ends.at(0)));
        const auto family = integerAt(order, "socket");
        if (flagAt(order, "guest"))
            guest = GuestLine{std::move(asker), std::move(ends.at(1)), std::move(ends.at(2))};
        else if (family && guest)
            std::ignore =
                guest->launcher.send({{"connect", integerAt(order, "port").value_or(0)}}, {asker.fd()});
        else if (family)
            lendSocket(asker, static_cast<int>(*family));
        else if (flagAt(order, "storage"))
            lendStorage(asker);
        else if (flagAt(order, "tree"))
            lendTree(asker);
        else
            forkCall(asker, order, confinement, guest, broker);
    }
}

} // namespace gatehouse::sandbox

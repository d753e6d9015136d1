#include "sandbox/guest/guest.h"

#include "sandbox/guest/name_relay.h"
#include "sandbox/guest/tunnel.h"
#include "sandbox/os/address.h"

#include <fcntl.h>
#include <poll.h>

#include <csignal>

namespace gatehouse::sandbox {
namespace {

/// A view that cannot be served gives each of its calls the reason.
[[noreturn]] void becomeLauncher(GuestKernel& kernel, Parcel request) {
    const Channel orders(std::move(request.descriptors.at(0)));
    const auto served = kernel.serveView(
        {textAt(request.body, "name"), readViewSpec(objectAt(request.body, "spec"))}, orders);
    while (!served) {
        auto order = orders.receive();
        if (!order || order->descriptors.empty()) break;
        Channel(std::move(order->descriptors.front())).sendError(served.error());
    }
    ::_exit(0);
}

Result<> dispatchViews(GuestKernel& kernel, const Channel& keeper) {
    Parcel first = TRY(keeper.receive());
    NameRelay names(TRY(kernel.setUp(readEngineSpec(first.body))), std::move(first.descriptors.at(0)));
    std::signal(SIGCHLD, SIG_IGN);
    while (true) {
        pollfd watched[] = {
            {keeper.fd(), POLLIN, 0}, {names.queries(), POLLIN, 0}, {names.answers(), POLLIN, 0}};
        const auto& [views, queries, answers] = watched;
        TRY(check(TEMP_FAILURE_RETRY(::poll(watched, std::size(watched), -1)), "wait for the engine"));
        if (queries.revents) names.passQuery();
        if (answers.revents) TRY(names.passAnswer());
        if (!views.revents) continue;
        Parcel request = TRY(keeper.receive());
        if (::fork() != 0) continue;
        for (const pollfd& own : watched)
            ::close(own.fd);
        becomeLauncher(kernel, std::move(request));
    }
}

} // namespace

Result<> serveGuest(GuestKernel& kernel, Fd link) {
    int ends[2];
    TRY(check(::socketpair(AF_UNIX, SOCK_SEQPACKET | SOCK_CLOEXEC, 0, ends), "make a socket pair"));
    Fd first(ends[0]);
    Channel keeper((Fd(ends[1])));
    const pid_t dispatcher = ::fork();
    TRY(check(dispatcher, "start the guest's dispatcher"));
    if (dispatcher == 0) {
        link.reset();
        first.reset();
        fmt::print(stderr, "{}\n", dispatchViews(kernel, keeper).error().message);
        ::_exit(1);
    }
    keeper.close();
    std::signal(SIGPIPE, SIG_IGN);
    return runTunnel(TunnelSide::Guest, link, std::move(first));
}

void lendConnection(const Channel& asker, std::uint16_t port) {
    // A server with a full backlog must not hold up the session's calls.
    constexpr timeval kPatience{2, 0};
    for (const char* loopback : {"127.0.0.1", "::1"}) {
        const SocketName name = Address::parse(loopback).value_or(Address()).at(port);
        const Fd socket(::socket(name.family(), SOCK_STREAM | SOCK_CLOEXEC, 0));
        ::setsockopt(socket.get(), SOL_SOCKET, SO_SNDTIMEO, &kPatience, sizeof kPatience);
        if (::connect(socket.get(), name.get(), name.size) == 0)
            return void(asker.send({{"connected", true}}, {socket.get()}).has_value());
    }
    asker.sendError(systemError("connect").error());
}

} // namespace gatehouse::sandbox

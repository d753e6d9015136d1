#include "broker/net/sockets.h"

#include "broker/protocol/endpoint.h"

#include <fcntl.h>
#include <netinet/in.h>
#include <netinet/tcp.h>
#include <sys/resource.h>

#include <algorithm>

namespace gatehouse::net {
namespace {

Task<Result<Fd>> connectInsideAt(std::shared_ptr<const mediation::View> view, SocketName name,
                                 Errand& errand) {
    const auto answer = view->launcher().prepareSocket(name.family(), name.port());
    CO_CHECK(answer);
    // A guest gives this answer itself, and may never.
    const std::function<bool()> isCalledOff = [&] { return errand.isCalledOff; };
    const bool answered = co_await awaitReadable(errand.loop, answer->fd(), errand.changed, isCalledOff);
    if (!answered) co_return fail("it cannot be reached");
    auto lent = answer->receive();
    CO_CHECK(lent);
    if (lent->descriptors.empty()) co_return fail("it cannot be reached");
    Fd socket = std::move(lent->descriptors.front());
    ::fcntl(socket.get(), F_SETFL, O_NONBLOCK);
    if (flagAt(lent->body, "connected")) co_return socket;

    int error = ::connect(socket.get(), name.get(), name.size) == 0 ? 0 : errno;
    if (error == EINPROGRESS) {
        for (Watch watch(errand.loop, socket.get(), errand.changed);
             !errand.isCalledOff && !watch.takeWritable();)
            co_await errand.changed.wait();
        socklen_t size = sizeof error;
        ::getsockopt(socket.get(), SOL_SOCKET, SO_ERROR, &error, &size);
    }
    if (error != 0 || errand.isCalledOff) co_return fail("it cannot be reached");
    sendWithoutDelay(socket);
    co_return socket;
}

} // namespace

void resetConnection(const Fd& socket) {
    const sockaddr nowhere{AF_UNSPEC};
    if (socket) std::ignore = ::connect(socket.get(), &nowhere, sizeof nowhere);
}

void sendWithoutDelay(const Fd& socket) {
    constexpr int kYes = 1;
    ::setsockopt(socket.get(), IPPROTO_TCP, TCP_NODELAY, &kYes, sizeof kYes);
}

std::size_t connectionsPerSession() {
    constexpr rlim_t kMost = 4096;
    rlimit files{};
    ::getrlimit(RLIMIT_NOFILE, &files);
    return std::min(kMost, files.rlim_cur / 4);
}

Task<Result<Fd>> connectInside(mediation::Session& session, Port port, Errand& errand) {
    // A server runs in some call, and any call's launcher is in the session's network.
    const auto running =
        std::ranges::find_if(session.calls, [](const auto& entry) { return entry.second->view != nullptr; });
    if (running != session.calls.end()) {
        const auto view = running->second->view;
        for (const char* loopback : {"127.0.0.1", "::1"}) {
            const SocketName name = Address::parse(loopback).value_or(Address()).at(port);
            if (auto socket = co_await connectInsideAt(view, name, errand)) co_return socket;
        }
    }
    co_return Failure(
        Error{fmt::format("nothing in this session listens on port {0}; the user's own machine is {1}:{0}",
                          port, protocol::kDesktopHost),
              Fault::Failed, ECONNREFUSED});
}

} // namespace gatehouse::net

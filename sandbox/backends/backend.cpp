#include "sandbox/backends/backend.h"

#include <sys/socket.h>

namespace gatehouse::sandbox {

Result<Wiring> wireMachine() {
    Pipe console = TRY(makePipe());
    int link[2];
    TRY(check(::socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, link), "make a socket pair"));
    return Wiring{.machine = {.link = Fd(link[0]), .console = std::move(console.reader)},
                  .link = Fd(link[1]),
                  .console = std::move(console.writer)};
}

const Backend* backendFor(Isolation level) {
    switch (level) {
    case Isolation::Namespace: return nullptr;
    case Isolation::Gvisor: return &gvisorBackend();
    case Isolation::Microvm: return &microvmBackend();
    }
    std::unreachable();
}

} // namespace gatehouse::sandbox

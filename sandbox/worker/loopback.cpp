#include "sandbox/worker/loopback.h"

#include "sandbox/line.h"

#include <net/if.h>
#include <netinet/in.h>
#include <sys/ioctl.h>

#include <cstring>

namespace gatehouse::sandbox {
namespace {

ifreq interfaceNamed(std::string_view name) {
    ifreq request{};
    name.copy(request.ifr_name, IFNAMSIZ);
    return request;
}

Result<> setSecondAddress(const Fd& socket, unsigned long part, std::uint32_t value) {
    ifreq request = interfaceNamed("lo:gate");
    std::memcpy(&request.ifr_addr, Address::fromV4(value).at(0).get(), sizeof request.ifr_addr);
    return check(::ioctl(socket.get(), part, &request), "give the sandbox its address");
}

} // namespace

Result<Fd> raiseLoopback() {
    Fd socket = TRY(own(::socket(AF_INET, SOCK_DGRAM | SOCK_CLOEXEC | SOCK_NONBLOCK, 0), "make a socket"));
    // On a loopback, an address makes its whole network local. Resolvers also want one before they ask for
    // IPv4.
    TRY(setSecondAddress(socket, SIOCSIFADDR, kOwnAddress));
    TRY(setSecondAddress(socket, SIOCSIFNETMASK, ~0U << (32 - kSyntheticBits)));
    ifreq loopback = interfaceNamed("lo");
    loopback.ifr_flags = IFF_UP | IFF_LOOPBACK | IFF_RUNNING;
    TRY(check(::ioctl(socket.get(), SIOCSIFFLAGS, &loopback), "bring up the sandbox's loopback"));

    const SocketName name = Address::fromV4(INADDR_LOOPBACK).at(kNamePort);
    TRY(check(::bind(socket.get(), name.get(), name.size), "start the sandbox's name service"));
    return socket;
}

} // namespace gatehouse::sandbox

#include "broker/protocol/locality.h"

#include "broker/protocol/endpoint.h"

namespace gatehouse::protocol {

Locality localityOf(std::string_view target) {
    const auto endpoint = Endpoint::parse(target);
    if (!endpoint) return Locality::Unknown;
    const auto address = endpoint->literal();
    if (!address) return endpoint->host == kDesktopHost ? Locality::ThisComputer : Locality::Unknown;
    if (address->meansThisMachine()) return Locality::ThisComputer;

    const auto isIn = [&](std::string_view network, int bits) {
        return address->isIn(*Address::parse(network), bits);
    };
    if (isIn("169.254.0.0", 16) || isIn("fe80::", 10)) return Locality::Link;
    const bool isPrivate = isIn("10.0.0.0", 8) || isIn("172.16.0.0", 12) || isIn("192.168.0.0", 16) ||
                           isIn("100.64.0.0", 10) || isIn("fc00::", 7);
    return isPrivate ? Locality::PrivateNetwork : Locality::Unknown;
}

} // namespace gatehouse::protocol

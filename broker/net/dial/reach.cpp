#include "broker/net/dial/reach.h"

#include <ifaddrs.h>
#include <netinet/in.h>

#include <algorithm>
#include <cstring>

namespace gatehouse::net {
namespace {

Subnet subnetAt(std::string_view address, int bits) {
    return {*Address::parse(address), bits};
}

bool isInAny(const Address& address, std::span<const Subnet> subnets) {
    return std::ranges::any_of(
        subnets, [&](const Subnet& subnet) { return address.isIn(subnet.address, subnet.bits); });
}

/// After IANA's registries of special-purpose addresses.
bool isSpecialPurpose(const Address& address) {
    static const Subnet kSpecial[] = {
        subnetAt("0.0.0.0", 8),       // this network
        subnetAt("10.0.0.0", 8),      // private
        subnetAt("100.64.0.0", 10),   // carriers' NAT, and VPNs
        subnetAt("127.0.0.0", 8),     // loopback
        subnetAt("169.254.0.0", 16),  // link-local
        subnetAt("172.16.0.0", 12),   // private
        subnetAt("192.0.0.0", 24),    // protocol assignments
        subnetAt("192.0.2.0", 24),    // documentation
        subnetAt("192.88.99.0", 24),  // 6to4 relays
        subnetAt("192.168.0.0", 16),  // private
        subnetAt("198.18.0.0", 15),   // benchmarks
        subnetAt("198.51.100.0", 24), // documentation
        subnetAt("203.0.113.0", 24),  // documentation
        subnetAt("224.0.0.0", 3),     // multicast, reserved and broadcast
        subnetAt("2001::", 23),       // protocol assignments, with Teredo
        subnetAt("2001:db8::", 32),   // documentation
        subnetAt("3fff::", 20),       // documentation
    };
    // Loopback, unique local, link-local and multicast addresses all lie outside it.
    static const Subnet kGlobalV6[] = {subnetAt("2000::", 3)};
    return isInAny(address, kSpecial) || (!address.isV4() && !isInAny(address, kGlobalV6));
}

/// The IPv4 address to which a NAT64 or 6to4 gateway would pass the connection.
std::optional<Address> embeddedV4(const Address& address) {
    static const Subnet kNat64[] = {subnetAt("64:ff9b::", 96)};
    static const Subnet kSixToFour[] = {subnetAt("2002::", 16)};
    if (isInAny(address, kNat64)) return Address::fromV4(address.v4());
    if (!isInAny(address, kSixToFour)) return std::nullopt;
    std::uint32_t number = 0;
    std::memcpy(&number, &address.bytes()[2], sizeof number);
    return Address::fromV4(ntohl(number));
}

} // namespace

policy::Reach reachOf(const Address& address, std::span<const Subnet> own) {
    const Address meant = embeddedV4(address).value_or(address);
    const bool isLocal = isSpecialPurpose(meant) || isInAny(meant, own) || isInAny(address, own);
    return isLocal ? policy::Reach::Local : policy::Reach::Public;
}

Result<std::vector<Subnet>> ownSubnets() {
    constexpr int kWholeV4 = 32;
    constexpr int kLinkV6 = 64;
    ifaddrs* first = nullptr;
    TRY(check(::getifaddrs(&first), "list", "this machine's addresses"));
    const std::unique_ptr<ifaddrs, void (*)(ifaddrs*)> list(first, ::freeifaddrs);
    std::vector<Subnet> subnets;
    for (const ifaddrs* entry = first; entry; entry = entry->ifa_next) {
        const int family = entry->ifa_addr ? entry->ifa_addr->sa_family : AF_UNSPEC;
        if (family != AF_INET && family != AF_INET6) continue;
        SocketName name;
        std::memcpy(&name.storage, entry->ifa_addr,
                    family == AF_INET ? sizeof(sockaddr_in) : sizeof(sockaddr_in6));
        const Address address = *Address::of(name);
        subnets.push_back({address, address.isV4() ? kWholeV4 : kLinkV6});
    }
    return subnets;
}

} // namespace gatehouse::net

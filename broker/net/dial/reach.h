#pragma once

#include "broker/policy/policy.h"

#include <span>

namespace gatehouse::net {

struct Subnet {
    Address address;
    int bits = 0;
};

/// Whether a connection to `address` would stay on this machine or among its neighbours.
policy::Reach reachOf(const Address& address, std::span<const Subnet> own);

/// This machine's addresses. An IPv6 one stands for its link, where even a home's printer has a global
/// address.
Result<std::vector<Subnet>> ownSubnets();

} // namespace gatehouse::net

#pragma once

#include "broker/audit/network_use.h"

namespace gatehouse::app {

/// The part of `gatehouse show` on hosts, ports, secrets, refusals and inspected requests.
void printNetworkUse(const audit::NetworkUse& use);

} // namespace gatehouse::app

#pragma once

#include "sandbox/isolation.h"

#include <set>

namespace gatehouse::policy {

class Policy;

/// Those at which it would run an agent or a server.
std::set<Isolation> levelsIn(const Policy& policy);

} // namespace gatehouse::policy

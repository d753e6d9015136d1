#pragma once

#include "app/admin/doctor/finding.h"
#include "broker/protocol/home.h"

#include <vector>

namespace gatehouse::app {

/// One finding for each level with a second kernel. Those that the policy uses are tried with a real call.
std::vector<Finding> checkStrongerLevels(const protocol::Home& home);

} // namespace gatehouse::app

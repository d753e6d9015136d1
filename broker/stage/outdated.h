#pragma once

#include "broker/stage/layers.h"
#include "broker/stage/watcher.h"

namespace gatehouse::stage {

/// The paths, sorted, at which the upper layer keeps the agent from seeing a real file that it has no change
/// to: settled entries whose real file has moved on, and new real files behind a folder that shadows them.
std::vector<std::string> findOutdated(Layers& layers, const Touched& outside);

} // namespace gatehouse::stage

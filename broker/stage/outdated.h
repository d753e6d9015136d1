#pragma once

#include "broker/stage/layers.h"
#include "broker/stage/watcher.h"

namespace gatehouse::stage {

/// The paths at which the upper layer keeps the agent from seeing a real file that it has no change
/// to: settled entries whose real file has moved on, and new real files behind a folder that shadows them.
std::set<std::string> findOutdated(Layers& layers, const Touched& outside);

/// The files that the person has replaced and that `seen`, the overlay, still shows as they were. A refresh
/// passes over a file that a process holds open.
std::set<std::string> findHeld(Layers& layers, Tree& seen, const Touched& outside);

} // namespace gatehouse::stage

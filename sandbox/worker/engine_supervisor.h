#pragma once

#include "sandbox/engine_spec.h"

namespace gatehouse::sandbox {

/// Runs as PID 1 of an engine, in a network namespace that leads nowhere. It starts the bridge with no
/// capabilities and under the engine's filter, tells `keeper`, and exits when either has ended.
[[noreturn]] void superviseEngine(const Channel& keeper, Channel forBridge, const Fd& lastWords);

} // namespace gatehouse::sandbox

#pragma once

#include "sandbox/os/terminal.h"
#include "sandbox/worker/confinement.h"

namespace gatehouse::sandbox {

/// Runs as PID 1 of one call. It gets the command ready, tells the broker (see ReadyCall), and when the
/// command ends, ends every other process and reports. If `broker` closes it exits, which ends them too.
[[noreturn]] void superviseCall(const Channel& broker, const Confinement& confinement,
                                const std::optional<TerminalSpec>& terminal);

} // namespace gatehouse::sandbox

#pragma once

#include "sandbox/os/terminal.h"
#include "sandbox/worker/confinement.h"

#include <functional>

namespace gatehouse::sandbox {

/// What a guest's kernel adds to a call. Either may be empty.
struct CallHooks {
    std::function<Result<>()> inCommand; ///< In the command's process, before it is confined.
    std::function<void(Report&)> beforeReport;
};

/// Runs as PID 1 of one call. It gets the command ready, tells the broker (see ReadyCall), and when the
/// command ends, ends every other process and reports. If `broker` closes it exits, which ends them too.
[[noreturn]] void superviseCall(const Channel& broker, const Confinement& confinement,
                                const std::optional<TerminalSpec>& terminal, const CallHooks& hooks = {});

} // namespace gatehouse::sandbox

#pragma once

#include "sandbox/os/channel.h"
#include "sandbox/spec.h"
#include "sandbox/worker/seccomp.h"

namespace gatehouse::sandbox {

/// What every command of one launcher is put under, worked out once.
struct Confinement {
    std::vector<std::string> writable;
    Environment environment;
    std::int64_t processLimit = 0;
    Tracing tracing = Tracing::Off;
    SeccompFilter filter;

    static Result<Confinement> prepare(ViewSpec spec);

    /// Confines this process, hands the seccomp listener to `supervisor`, waits on `launch` for a Command
    /// and becomes it. An error goes to whichever of the two is waiting. If it is traced, `supervisor` also
    /// gets the {"program"}.
    [[noreturn]] void becomeCommand(Channel supervisor, const Channel& launch) const;
};

} // namespace gatehouse::sandbox

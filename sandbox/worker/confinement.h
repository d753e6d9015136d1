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

    static Confinement of(ViewSpec spec);

    SeccompFilter filter() const { return SeccompFilter(static_cast<Filter>(tracing)); }

    /// Confines this process, hands the seccomp listener to `supervisor`, waits on `launch` for a Command
    /// and becomes it. An error goes to whichever of the two is waiting. If it is traced, `supervisor` also
    /// gets the {"program"}.
    [[noreturn]] void becomeCommand(Channel supervisor, const Channel& launch) const;
};

// Its steps, for a kernel that has no Landlock and no seccomp notifications.

/// Drops this process's capabilities, sets its limits, and leaves exec only its standard streams.
Result<> limitCommand(std::int64_t processLimit);

/// Waits on `launch` for a Command, and becomes it. A `tracer` gets the {"program"}.
[[noreturn]] void becomeOrderedCommand(const Channel& launch, const Environment& environment,
                                       const Channel* tracer = nullptr);

/// Likewise waits, to answer that it cannot run.
[[noreturn]] void refuseCommand(const Channel& launch, const Error& why);

} // namespace gatehouse::sandbox

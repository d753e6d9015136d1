#pragma once

#include "sandbox/os/names.h"

namespace gatehouse::sandbox {

/// The seccomp filters that a worker has: one for each Tracing, in its order, and the engine's.
enum class Filter { Off, Failures, All, Engine };
constexpr auto namesOf(Filter) {
    return names("seccomp.off", "seccomp.failures", "seccomp.all", "seccomp.engine");
}

} // namespace gatehouse::sandbox

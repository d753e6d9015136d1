#pragma once

#include "sandbox/os/names.h"

namespace gatehouse {

/// What stands between a command and the desktop's kernel, from the weakest to the strongest.
enum class Isolation { Namespace, Gvisor, Microvm };
constexpr auto namesOf(Isolation) {
    return names("namespace", "gvisor", "microvm");
}

} // namespace gatehouse

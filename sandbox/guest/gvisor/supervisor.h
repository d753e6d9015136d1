#pragma once

#include "sandbox/guest/gvisor/files.h"
#include "sandbox/os/terminal.h"

namespace gatehouse::sandbox::gvisor {

struct CallOrder {
    const EngineSpec& engine;
    const GuestView& view;
    CallRoot root;
    std::optional<TerminalSpec> terminal;
};

/// As sandbox::superviseCall(), for a kernel that has no seccomp notifications and no mount namespaces.
[[noreturn]] void supervise(const Channel& broker, Channel switchboard, const CallOrder& order);

} // namespace gatehouse::sandbox::gvisor

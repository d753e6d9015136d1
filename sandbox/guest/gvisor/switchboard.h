#pragma once

#include "sandbox/os/channel.h"

namespace gatehouse::sandbox::gvisor {

/// What the switchboard has of one call.
struct Extension {
    Channel line; ///< See line.h.
    Fd proc;      ///< The call's /proc.
    Fd waiting;   ///< Closes when its command starts.
    Fd lasting;   ///< Closes when its processes have ended.
    Fd sshAgent;  ///< Listens at kSshAgentSocket.
    Fd broker;    ///< Listens at kInnerAgentSocket.
};

/// Starts the process that puts each connection in the guest on the line of the call that made it, and tells
/// the broker of programs that listen. It closes a line once all that the call did has been passed on.
Result<Channel> startSwitchboard();

Result<> plugIn(const Channel& switchboard, Extension call);

} // namespace gatehouse::sandbox::gvisor

#pragma once

#include "sandbox/engine_spec.h"
#include "sandbox/worker/confinement.h"

namespace gatehouse::sandbox {

/// Stands where the supervisor would for a call that runs in a guest, and is confined as a command is. It
/// passes `order` to the guest's launcher, and messages between the broker and the guest's supervisor. The
/// guest may lie, so the broker gets only what a command could bring about, and never waits for the guest.
[[noreturn]] void proxyCall(const Channel& broker, const Confinement& confinement, const GuestLine& guest,
                            const json::object& order);

} // namespace gatehouse::sandbox

#pragma once

#include "broker/protocol/home.h"
#include "sandbox/os/error.h"

// What to do on a machine that will not build a sandbox.
namespace gatehouse::app {

/// Whether AppArmor keeps user namespaces from programs without a profile, as Ubuntu's does.
bool appArmorRestricts();

/// The commands that install a profile for this installation's worker.
std::string appArmorRemedy();

/// The commands that give the broker of `home` a cgroup of its own.
std::string cgroupRemedy(const protocol::Home& home);

/// The fix for a failed trial, as far as this machine's settings tell.
std::string remedyFor(const Error& failure);

} // namespace gatehouse::app

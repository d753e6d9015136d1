#pragma once

#include "sandbox/os/channel.h"

namespace gatehouse::sandbox {

enum class TunnelSide { Engine, Guest };

/// Joins `first` to the channel at the other end of `link`, a byte stream. Each descriptor that is sent on it
/// arrives as a likeness that is joined in turn, so programs on either side use channels, pipes and sockets
/// as if they shared a kernel. A slow reader slows its own writer, and no other.
///
/// Returns when the link or `first` has closed, or one of `alarms` is readable. Ignore SIGPIPE before.
Result<> runTunnel(TunnelSide side, const Fd& link, Fd first, const std::vector<int>& alarms = {});

} // namespace gatehouse::sandbox

#pragma once

#include "sandbox/os/error.h"

#include <chrono>
#include <optional>

// How quotas reach a call's supervisor: as queued signals, so that its pidfd is enough. A command could send
// the same, and would only restrain itself.
namespace gatehouse::sandbox {

int pauseSignal();
int fileSizeSignal();

/// Stops the processes of a call, or of an engine. They go on by themselves, unless another pause comes
/// first.
Result<> pauseCall(int supervisor, std::chrono::milliseconds length);

/// Keeps a command that has not started from making any file larger than this.
Result<> capFileSize(int supervisor, int bytes);

// For a proxy, which has no command of its own to cap: it passes the cap on.
Result<> expectFileSizeCap();
std::optional<int> takeFileSizeCap();

} // namespace gatehouse::sandbox

#pragma once

#include "sandbox/engine_spec.h"

namespace gatehouse::sandbox::microvm {

// In the guest's own /tmp, which no command sees.
constexpr const char* kLiveViews = "/tmp/live"; ///< kViewsFolder, through kLiveShare.
constexpr const char* kSessionFolders = "/tmp/session";
constexpr const char* kNewRoot = "/tmp/root";

/// Composes a view from the shares in a new mount namespace, and makes it that namespace's only tree.
Result<> enterView(const GuestView& view);

/// Once nothing uses a view: waits until the engine has dropped it, and drops what is cached of it. Until
/// then the file server's descriptors keep its mounts alive.
void forgetView(const GuestView& view);

} // namespace gatehouse::sandbox::microvm

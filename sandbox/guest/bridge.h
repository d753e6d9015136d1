#pragma once

#include "sandbox/os/fd.h"

namespace gatehouse::sandbox {

/// The first program of an engine: boots the guest that `keeper` asks for, and joins the two until either
/// ends. The error says why the guest did.
Result<> runBridge(Fd keeper);

} // namespace gatehouse::sandbox

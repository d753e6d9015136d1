#pragma once

#include "sandbox/os/channel.h"
#include "sandbox/spec.h"

namespace gatehouse::sandbox {

/// Takes the broker's first message, enters the session's namespaces or creates them, builds the root that it
/// asks for, and answers.
Result<ViewSpec> buildView(const Channel& broker);

} // namespace gatehouse::sandbox

#pragma once

#include "broker/protocol/home.h"
#include "sandbox/os/fd.h"

namespace gatehouse::audit {

/// Fails, with the fix, if the state folder or a file of the log is read-only. SQLite would open such a log
/// without a word, and fail at the first commit.
Result<> checkWritable(const protocol::Home& home);

/// Whoever writes the log holds this. Where another has it, the error has code EWOULDBLOCK.
Result<Fd> lockHome(const protocol::Home& home);

} // namespace gatehouse::audit

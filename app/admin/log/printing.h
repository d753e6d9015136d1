#pragma once

#include "sandbox/os/error.h"

namespace gatehouse::app {

/// Buffers bytes for stdout, as they are.
void emitOutput(std::string_view bytes);

/// Fails if any output could not be written: a script must not take half a record for the whole.
Result<> flushOutput();

} // namespace gatehouse::app

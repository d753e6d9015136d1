#pragma once

#include "sandbox/os/error.h"

namespace gatehouse::app {

/// Reads one line, without echo, from the terminal that is stdin. A signal that ends the program meanwhile
/// leaves the terminal as it was.
Result<std::string> readHiddenLine(std::string_view prompt);

} // namespace gatehouse::app

#pragma once

#include "app/shared/command_line.h"

namespace gatehouse::app {

/// `scan`. It reads the rules itself, so it needs no broker.
void addScanCommand(Command& program);

} // namespace gatehouse::app

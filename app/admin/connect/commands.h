#pragma once

#include "app/shared/command_line.h"

namespace gatehouse::app {

void addConnectCommands(Command& program);

} // namespace gatehouse::app

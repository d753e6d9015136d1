#pragma once

#include "app/shared/command_line.h"

namespace gatehouse::app {

/// secret set, list and remove.
void addSecretCommands(Command& program);

} // namespace gatehouse::app

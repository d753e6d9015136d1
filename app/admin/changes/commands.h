#pragma once

#include "app/shared/command_line.h"

namespace gatehouse::app {

/// `changes list|diff|apply|discard|undo`
void addChangesCommands(Command& program);

/// `stages list|prune`
void addStagesCommands(Command& program);

} // namespace gatehouse::app

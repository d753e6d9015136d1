#pragma once

#include "app/shared/command_line.h"

// The commands that read the log. None needs a broker, and none changes anything.
namespace gatehouse::app {

/// All of the below.
void addLogCommands(Command& program);

void addListingCommand(Command& program); ///< log
void addShowCommand(Command& program);    ///< show
void addProofCommands(Command& program);  ///< verify, checkpoint and key

} // namespace gatehouse::app

#pragma once

#include "app/shared/command_line.h"

// The commands that read the log. None needs a broker, and only `export` adds to the log.
namespace gatehouse::app {

/// All of the below.
void addLogCommands(Command& program);

void addListingCommand(Command& program); ///< log
void addShowCommand(Command& program);    ///< show
void addExportCommand(Command& program);  ///< export
void addProofCommands(Command& program);  ///< verify, checkpoint and key

} // namespace gatehouse::app

#pragma once

#include "app/shared/command_line.h"

// The commands on the log. Only `erase` needs a broker, and only it, `export` and `recover` add to the log.
namespace gatehouse::app {

/// All of the below.
void addLogCommands(Command& program);

void addListingCommand(Command& program); ///< log
void addShowCommand(Command& program);    ///< show
void addExportCommand(Command& program);  ///< export
void addEraseCommand(Command& program);   ///< erase
void addIndexCommand(Command& program);   ///< index
void addProofCommands(Command& program);  ///< verify, checkpoint and key
void addRecoverCommand(Command& program); ///< recover

} // namespace gatehouse::app

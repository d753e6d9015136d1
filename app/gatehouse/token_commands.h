#pragma once

#include "app/shared/command_line.h"

namespace gatehouse::app {

/// token issue, list and revoke.
void addTokenCommands(Command& program);

Command& addTokenFileOption(Command& command);

/// The token in the file that --token-file names. Empty without that option.
Result<std::string> shownToken(const Invocation& given);

} // namespace gatehouse::app

#pragma once

#include "app/shared/command_line.h"

namespace gatehouse::app {

/// `policy check` and `policy explain`. They read the files themselves, so they need no broker.
void addPolicyCommands(Command& program);

Result<> checkPolicy(const Invocation& given);
Result<> explainPolicy(const Invocation& given);

} // namespace gatehouse::app

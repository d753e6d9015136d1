#pragma once

#include "app/shared/command_line.h"

namespace gatehouse::app {

/// `status` as it is while no broker runs. `gatehouse` has found that out before it hands the command over.
void addIdleStatusCommand(Command& program);

} // namespace gatehouse::app

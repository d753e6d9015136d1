#pragma once

#include "app/shared/command_line.h"

namespace gatehouse::app {

void addDoctorCommand(Command& program);

} // namespace gatehouse::app

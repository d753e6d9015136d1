#pragma once

#include "app/shared/command_line.h"

namespace gatehouse::app {

/// `demo`: a scripted agent works on a sample project through a real broker, in a throw-away home.
void addDemoCommand(Command& program);

} // namespace gatehouse::app

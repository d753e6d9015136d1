#pragma once

#include "broker/mediation/tool.h"

namespace gatehouse::tools {

/// The tool by which an agent asks for its staged changes to be applied.
void addSubmitChanges(mediation::Tools& tools);

} // namespace gatehouse::tools

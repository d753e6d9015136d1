#pragma once

#include "broker/stage/stage.h"

namespace gatehouse::stage {

/// Whether the person has changed a real folder since the agent began its own copy of it.
Result<bool> realFolderChanged(Stage& stage, const std::string& folder, const Touched& outside);

} // namespace gatehouse::stage

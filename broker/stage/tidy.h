#pragma once

#include "broker/stage/layers.h"

namespace gatehouse::stage {

/// Leaves in an upper layer only what is pending, so that everything else shows the real files again.
/// Nothing may be using a mount of it.
Result<> tidy(Layers& layers);

} // namespace gatehouse::stage

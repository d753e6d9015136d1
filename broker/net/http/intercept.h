#pragma once

#include "broker/net/passage.h"

namespace gatehouse::net {

/// Carries a passage whose requests the gate must read, since a secret or an `inspect` rule is bound to its
/// host. Returns when either side has closed or it is severed.
Task<> intercept(Passage& passage, Trust& trust);

} // namespace gatehouse::net

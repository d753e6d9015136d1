#pragma once

#include "broker/mediation/tool.h"

namespace gatehouse::mediation {

/// The policy speaks of sandboxes and stages, and a hooked client has neither. So a use of a file that comes
/// with a warning, which a review or a mask would have caught, is put to a person each time.
/// Where the policy requires a second kernel, it is refused.
policy::Verdict withoutSandbox(policy::Verdict verdict, const Need& need, Isolation required);

} // namespace gatehouse::mediation

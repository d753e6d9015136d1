#pragma once

#include "sandbox/backends/backend.h"

namespace gatehouse::sandbox {

/// An engine's files: the system's, the back end's and `guestProgram`. The views bring the user's.
ViewSpec rootOfEngine(const Provisions& provisions, const std::string& guestProgram,
                      const std::vector<std::string>& system, GeneratedFiles files);

} // namespace gatehouse::sandbox

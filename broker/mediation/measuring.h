#pragma once

#include "broker/mediation/services.h"

namespace gatehouse::mediation {

/// It leaves the loop only for what has not been hashed yet.
Task<attest::Measurements> measure(Services& services, attest::Scope scope);

/// What would enforce a session that began now.
Task<attest::Measurements> measureForSession(Services& services, const policy::Subject& subject, Mode mode);

} // namespace gatehouse::mediation

#pragma once

#include "broker/mediation/mediator.h"

namespace gatehouse::attest {

/// Answers ControlVerb::Attest with a signed statement of what this broker enforces.
Task<Result<json::value>> attestFor(const json::object& request, mediation::Services& services,
                                    const mediation::Mediator& mediator);

} // namespace gatehouse::attest

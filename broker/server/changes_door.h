#pragma once

#include "broker/mediation/services.h"
#include "broker/protocol/message.h"

namespace gatehouse::server {

/// Serves the control verbs about stages and changes.
Task<Result<json::value>> serveChanges(mediation::Services& services, protocol::ControlVerb verb,
                                       const json::object& with, const consent::Person& person);

/// Refuses a person who may not answer requests, as the policy can say of the command line.
Task<Result<>> checkMayAnswer(mediation::Services& services, const consent::Person& person);

} // namespace gatehouse::server

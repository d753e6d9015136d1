#pragma once

#include "broker/net/secrets/store.h"
#include "broker/protocol/message.h"

namespace gatehouse::server {

/// Answers the control socket's verbs on secrets.
Task<Result<json::value>> serveSecrets(net::SecretStore& store, protocol::ControlVerb verb,
                                       const json::object& with, const consent::Person& person);

} // namespace gatehouse::server

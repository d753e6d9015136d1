#pragma once

#include "broker/gateway/context.h"
#include "broker/net/http/redactor.h"

namespace gatehouse::gateway {

/// Decides on and records each of a server's `real_secrets`, and gives the variables that hold them.
Task<Result<Environment>> obtainRealSecrets(Call& life, net::Facilities& facilities,
                                            const policy::ServerSettings& server);

/// Changes when one of them is set anew, removed or denied, so that the server must let go of it.
std::string editionOfRealSecrets(const policy::Policy& policy, const policy::Subject& subject,
                                 net::Facilities& facilities, const policy::ServerSettings& server);

/// Hides each value as it is, and as it looks inside a JSON string.
net::Redactor redactorFor(const Environment& secrets);

/// In every string and key.
void redactAll(json::value& value, net::Redactor& redactor);

} // namespace gatehouse::gateway

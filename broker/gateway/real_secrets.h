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

/// Hides secrets in what a server says: as they are, and as they look inside a JSON string.
class Censor {
public:
    explicit Censor(const Environment& secrets = {});

    void clean(json::object& message);

    /// For a stream of plain text.
    const net::Redactor& redactor() const { return m_all; }

private:
    void clean(json::value& value, net::Redactor& redactor);

    net::Redactor m_all;
    /// For keys and identifiers. A password such as "postgres" may be in them by chance, and MCP needs them.
    net::Redactor m_long;
};

} // namespace gatehouse::gateway

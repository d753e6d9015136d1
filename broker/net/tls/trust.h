#pragma once

#include "broker/mediation/network.h"
#include "broker/net/tls/wire.h"

namespace gatehouse::net {

/// Whom the gate trusts, and the authority that only sandboxes trust. It does nothing until it is first used.
class Trust {
public:
    explicit Trust(Loop& loop);
    ~Trust();

    /// The files and variables that make a sandbox's programs trust [network] ca_files and, if `opensTls`,
    /// the gate. With neither there are none.
    Task<Result<mediation::Furnishings>> furnish(std::shared_ptr<const policy::Policy> policy, bool opensTls);

    /// For connections to servers: it verifies by the machine's authorities and [network] ca_files.
    Task<Result<TlsContext>> clientContext(std::shared_ptr<const policy::Policy> policy);

    /// For standing in for `host` before a sandbox's programs.
    Task<Result<TlsContext>> serverContext(std::string host);

private:
    struct State;
    std::unique_ptr<State> m_state;
};

} // namespace gatehouse::net

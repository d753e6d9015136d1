#pragma once

#include "broker/net/tls/openssl.h"
#include "broker/net/tls/wire.h"

namespace gatehouse::net {

/// The certificate authority under which the gate stands in for servers. Its key is only ever in this
/// object. Its methods block, and are safe on any thread.
class Authority {
public:
    static Result<Authority> make();

    /// Its own, as DER.
    std::string certificate() const;

    /// A server's context, with a new certificate for a name or an address.
    Result<TlsContext> vouchFor(const std::string& host) const;

private:
    OwnedKey m_key;
    OwnedCertificate m_certificate;
};

} // namespace gatehouse::net

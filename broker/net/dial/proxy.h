#pragma once

#include "broker/net/dial/dialer.h"

namespace gatehouse::net {

/// The user's own way out of their network.
struct Proxy {
    enum class Kind { Http, Socks5 };

    /// Reads "[SCHEME://][USER:PASSWORD@]HOST[:PORT]". An error repeats none of it, since a part that cannot
    /// be read may be the password.
    static Result<Proxy> parse(std::string_view url);

    Kind kind = Kind::Http;
    Endpoint endpoint;
    std::string user;
    std::string password;
};

/// The URL of the proxy for `endpoint`, by the policy or else the caller's variables. Empty if there is none.
Result<std::string> proxyFor(const Endpoint& endpoint, const policy::NetworkSettings& settings,
                             const Environment& caller);

/// Whether the user has listed `endpoint`, or an `address` that it leads to, in no_proxy.
bool skipsProxy(const Endpoint& endpoint, const std::optional<Address>& address,
                const policy::NetworkSettings& settings, const Environment& caller);

} // namespace gatehouse::net

#pragma once

#include "broker/net/errand.h"
#include "broker/policy/policy.h"
#include "broker/protocol/endpoint.h"

namespace gatehouse::net {

using protocol::Endpoint;

struct Hop {
    Address address;
    policy::Reach reach = policy::Reach::Public;
};

/// How an endpoint is reached.
struct Route {
    /// Best first. Empty only if a proxy is to look the name up.
    std::vector<Hop> hops;

    /// The person knows where it leads: it is an address, the desktop's name, or in [network] hosts.
    bool isKnown = false;

    std::string proxy; ///< Its URL, which may hold a password. Empty for a direct connection.
};

struct Dialed {
    Fd socket;           ///< It never blocks.
    std::string address; ///< Of the server, where that is known.
    std::string proxy;   ///< "host:port", if it went through one.
};

/// Gives a name's addresses, best first. It may block, and runs on several threads at once.
using NameSource = std::function<Result<std::vector<Address>>(const std::string& name)>;

/// Looks names up and connects, for one session. It decides nothing. An error's code is the errno that a
/// program would have got by itself, and its message names the cause.
class Dialer {
public:
    /// `caller` holds the user's proxy variables.
    Dialer(Loop& loop, const Environment& caller);
    Dialer(Loop& loop, const Environment& caller, NameSource source);
    ~Dialer();

    /// Sends the name to the machine's resolver, so call it only for an approved one.
    Task<Result<Route>> findRoute(Endpoint endpoint, std::shared_ptr<const policy::Policy> policy,
                                  Errand& errand);

    /// Connects to one of the route's hops and to nothing else, or through its proxy.
    Task<Result<Dialed>> dial(Endpoint endpoint, Route route, Errand& errand);

private:
    struct State;
    std::unique_ptr<State> m_state;
};

} // namespace gatehouse::net

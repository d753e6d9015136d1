#include "broker/net/dial/dialer.h"

#include "broker/net/dial/attempts.h"
#include "broker/net/dial/reach.h"
#include "broker/net/dial/resolver.h"
#include "broker/net/dial/tunnel.h"

namespace gatehouse::net {
namespace {

constexpr std::chrono::seconds kLookUpLimit(30);
constexpr std::chrono::seconds kDialLimit(30);

/// Where only a proxy leads out, the name server often never answers for outside names.
constexpr std::chrono::seconds kLookUpLimitBehindProxy(3);

std::vector<Hop> desktopHops() {
    return {{*Address::parse("127.0.0.1"), policy::Reach::Local},
            {*Address::parse("::1"), policy::Reach::Local}};
}

/// Empty if the host needs a look-up.
Result<std::vector<Hop>> knownHops(const Endpoint& endpoint, const policy::NetworkSettings& settings) {
    if (endpoint.host == protocol::kDesktopHost) return desktopHops();
    const auto fixed = settings.hosts.find(endpoint.host);
    const auto address = fixed == settings.hosts.end() ? endpoint.literal() : fixed->second;
    if (!address) return std::vector<Hop>();
    policy::Reach reach = reachOf(*address, {});
    if (reach == policy::Reach::Public) reach = reachOf(*address, TRY(ownSubnets()));
    return std::vector<Hop>{{*address, reach}};
}

} // namespace

struct Dialer::State {
    State(Loop& loop, Environment variables, NameSource source)
        : caller(std::move(variables)), resolver(loop, std::move(source)) {}

    /// Those that are reached without the proxy, which would hide from the gate that a connection stays
    /// nearby. They bring no other hop with them, or a name's DNS could lead past the proxy.
    std::vector<Hop> directHops(const Endpoint& endpoint, std::vector<Hop> hops,
                                const policy::NetworkSettings& settings) const {
        std::erase_if(hops, [&](const Hop& hop) {
            return hop.reach == policy::Reach::Public && !skipsProxy(endpoint, hop.address, settings, caller);
        });
        return hops;
    }

    /// The user named it, so "localhost" is the desktop's.
    Task<Result<std::vector<Hop>>> hopsOfProxy(const Endpoint& proxy, Errand& errand) {
        if (const auto address = proxy.literal()) co_return std::vector<Hop>(1, Hop{*address});
        if (protocol::isLocalHost(proxy.host) || proxy.host == protocol::kDesktopHost)
            co_return desktopHops();
        co_return co_await resolver.lookUp(proxy.host, kLookUpLimit, errand);
    }

    const Environment caller;
    Resolver resolver;
};

Dialer::Dialer(Loop& loop, const Environment& caller) : Dialer(loop, caller, askMachineResolver) {}

Dialer::Dialer(Loop& loop, const Environment& caller, NameSource source)
    : m_state(std::make_unique<State>(loop, caller, std::move(source))) {}

Dialer::~Dialer() = default;

Task<Result<Route>> Dialer::findRoute(Endpoint endpoint, std::shared_ptr<const policy::Policy> policy,
                                      Errand& errand) {
    const policy::NetworkSettings& settings = policy->network();
    auto hops = knownHops(endpoint, settings);
    CO_CHECK(hops);
    const bool isKnown = !hops->empty();
    Result<std::string> proxy = proxyFor(endpoint, settings, m_state->caller);
    const auto hasProxy = [&] { return !proxy || !proxy->empty(); };
    if (hasProxy() && skipsProxy(endpoint, std::nullopt, settings, m_state->caller)) proxy = std::string();

    if (!isKnown) {
        const Duration limit = hasProxy() ? kLookUpLimitBehindProxy : kLookUpLimit;
        hops = co_await m_state->resolver.lookUp(endpoint.host, limit, errand);
        if (!hops && hasProxy() && !errand.isCalledOff) hops = std::vector<Hop>();
        CO_CHECK(hops);
    }
    if (hasProxy())
        if (auto direct = m_state->directHops(endpoint, *hops, settings); !direct.empty())
            co_return Route{std::move(direct), isKnown};
    CO_CHECK(proxy);
    co_return Route{std::move(*hops), isKnown, std::move(*proxy)};
}

Task<Result<Dialed>> Dialer::dial(Endpoint endpoint, Route route, Errand& errand) {
    const Patience patience(errand, kDialLimit);
    if (route.proxy.empty())
        co_return co_await connectToAny(std::move(route.hops), endpoint.port, endpoint.text(), patience);

    const auto proxy = Proxy::parse(route.proxy);
    CO_CHECK(proxy);
    const std::string proxyName = proxy->endpoint.text();
    const auto hops = co_await m_state->hopsOfProxy(proxy->endpoint, errand);
    CO_CHECK(hops);
    auto dialed = co_await connectToAny(*hops, proxy->endpoint.port, "the proxy " + proxyName, patience);
    CO_CHECK(dialed);

    // Proxies decide by name, so one gets an address only where the user fixed it.
    const std::string address = route.isKnown && !route.hops.empty() ? route.hops.front().address.text() : "";
    if (!address.empty()) endpoint.host = address;
    const auto opened = co_await openTunnel(dialed->socket.get(), *proxy, endpoint, patience);
    CO_CHECK(opened);
    co_return Dialed{std::move(dialed->socket), address, proxyName};
}

} // namespace gatehouse::net

#include "broker/net/dial/proxy.h"

#include "sandbox/os/numbers.h"

#include <boost/url/pct_string_view.hpp>

#include <algorithm>

namespace gatehouse::net {
namespace {

constexpr Port kSocksPort = 1080;

struct ProxySetting {
    std::string name;
    std::string value;
};

std::string withEachLetter(std::string_view text, int (*change)(int)) {
    std::string changed(text);
    for (char& letter : changed)
        letter = static_cast<char>(change(static_cast<unsigned char>(letter)));
    return changed;
}

/// The first that is set, in lower case or else in upper case.
ProxySetting firstVariableOf(std::initializer_list<std::string_view> names, const Environment& caller) {
    for (const std::string_view name : names)
        for (const std::string& spelling : {std::string(name), withEachLetter(name, std::toupper)})
            if (const auto found = caller.find(spelling); found != caller.end() && !found->second.empty())
                return {spelling, found->second};
    return {};
}

/// The gate sees ports, not schemes.
ProxySetting proxyVariableFor(Port port, const Environment& caller) {
    if (port == protocol::kHttpPort) return firstVariableOf({"http_proxy", "all_proxy"}, caller);
    if (port == protocol::kHttpsPort) return firstVariableOf({"https_proxy", "all_proxy"}, caller);
    return firstVariableOf({"all_proxy", "https_proxy", "http_proxy"}, caller);
}

/// People also write a password's "%" as it is.
std::string decodedCredential(std::string_view text) {
    const auto encoded = boost::urls::make_pct_string_view(text);
    return encoded ? encoded->decode() : std::string(text);
}

std::vector<std::string> noProxyEntries(const Environment& caller) {
    constexpr std::string_view kBetween = ", \t\r\n";
    const std::string list = firstVariableOf({"no_proxy"}, caller).value;
    std::vector<std::string> entries;
    for (std::size_t start = list.find_first_not_of(kBetween); start != std::string::npos;) {
        const std::size_t end = list.find_first_of(kBetween, start);
        entries.push_back(list.substr(start, end - start));
        start = list.find_first_not_of(kBetween, end);
    }
    return entries;
}

bool isInWrittenSubnet(const Address& address, std::string_view subnet) {
    const std::size_t slash = subnet.find('/');
    const auto network = Address::parse(subnet.substr(0, slash));
    const auto bits = parseNumber<std::uint8_t>(subnet.substr(slash + 1));
    return network && bits && address.isIn(*network, *bits);
}

bool noProxyEntryCovers(std::string_view entry, const Endpoint& endpoint,
                        const std::optional<Address>& address) {
    if (entry == "*") return true;
    if (entry.contains('/')) return address && isInWrittenSubnet(*address, entry);
    if (entry.starts_with("*.")) entry.remove_prefix(1);
    if (entry.starts_with('.')) entry.remove_prefix(1);
    const auto listed = Endpoint::parse(entry, endpoint.port);
    if (!listed || listed->port != endpoint.port) return false;
    if (const auto literal = listed->literal()) return literal == address;
    return endpoint.host == listed->host || endpoint.host.ends_with('.' + listed->host);
}

} // namespace

Result<Proxy> Proxy::parse(std::string_view url) {
    Proxy proxy;
    if (const std::size_t end = url.find("://"); end != std::string_view::npos) {
        const std::string scheme = withEachLetter(url.substr(0, end), std::tolower);
        if (scheme == "socks5" || scheme == "socks5h" || scheme == "socks")
            proxy.kind = Kind::Socks5;
        else if (scheme != "http")
            return badInput("it must start with http:// or socks5://");
        url.remove_prefix(end + std::string_view("://").size());
    }
    if (const std::size_t at = url.rfind('@'); at != std::string_view::npos) {
        const std::size_t colon = std::min(url.find(':'), at);
        proxy.user = decodedCredential(url.substr(0, colon));
        if (colon < at) proxy.password = decodedCredential(url.substr(colon + 1, at - colon - 1));
        url.remove_prefix(at + 1);
    }
    url = url.substr(0, url.find_last_not_of("/ \r\n") + 1);
    const auto endpoint = Endpoint::parse(url, proxy.kind == Kind::Http ? protocol::kHttpPort : kSocksPort);
    if (!endpoint) return badInput("write it as in http://proxy.example.com:3128");
    proxy.endpoint = *endpoint;
    return proxy;
}

Result<std::string> proxyFor(const Endpoint& endpoint, const policy::NetworkSettings& settings,
                             const Environment& caller) {
    const ProxySetting chosen = settings.proxy ? ProxySetting{"[network] proxy", *settings.proxy}
                                               : proxyVariableFor(endpoint.port, caller);
    if (chosen.value.empty()) return std::string();
    if (const auto proxy = Proxy::parse(chosen.value); !proxy)
        return Failure(Error{
            fmt::format("cannot use the proxy in the user's {}: {}", chosen.name, proxy.error().message),
            Fault::Failed, ENETUNREACH});
    return chosen.value;
}

bool skipsProxy(const Endpoint& endpoint, const std::optional<Address>& address,
                const policy::NetworkSettings& settings, const Environment& caller) {
    return std::ranges::any_of(
        settings.noProxy ? *settings.noProxy : noProxyEntries(caller),
        [&](const std::string& entry) { return noProxyEntryCovers(entry, endpoint, address); });
}

} // namespace gatehouse::net

#include "broker/protocol/endpoint.h"

#include "broker/protocol/text.h"
#include "sandbox/os/numbers.h"

#include <algorithm>
#include <ranges>

namespace gatehouse::protocol {
namespace {

constexpr std::size_t kLongestHostName = 253;
constexpr std::size_t kLongestHostLabel = 63;

bool isHostLabel(std::string_view label) {
    return !label.empty() && label.size() <= kLongestHostLabel &&
           label.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789-_") == std::string_view::npos;
}

/// Resolvers read "0x7f.1" and "2130706433" as addresses, which a person would not recognise.
bool endsInNumber(std::string_view name) {
    std::string_view last = name.substr(name.rfind('.') + 1);
    const bool isHex = last.starts_with("0x");
    if (isHex) last.remove_prefix(2);
    return last.find_first_not_of(isHex ? "0123456789abcdef" : "0123456789") == std::string_view::npos;
}

std::string quotedHost(std::string_view text) {
    return '"' + printable(cutAtCharacter(text, kLongestHostName)) + '"';
}

} // namespace

Result<std::string> hostNamed(std::string_view written) {
    const bool isBracketed = written.starts_with('[') && written.ends_with(']');
    if (const auto address = Address::parse(isBracketed ? written.substr(1, written.size() - 2) : written))
        return address->text();
    std::string name(written);
    if (name.ends_with('.')) name.pop_back();
    std::ranges::transform(name, name.begin(), [](char letter) {
        return letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter - 'A' + 'a') : letter;
    });
    const auto isLabel = [](auto part) { return isHostLabel({part.begin(), part.end()}); };
    if (name.empty() || name.size() > kLongestHostName ||
        !std::ranges::all_of(std::views::split(name, '.'), isLabel) || endsInNumber(name))
        return badInput("{} is neither a host name nor an address; write it as in example.com or 192.0.2.7, "
                        "and an international name in its xn-- form",
                        quotedHost(written));
    return name;
}

bool isLocalHost(std::string_view host) {
    if (const auto address = Address::parse(host)) return address->meansThisMachine();
    return host == "localhost" || host.ends_with(".localhost");
}

Result<Port> parsePort(std::string_view text) {
    if (const Port port = parseNumber<Port>(text).value_or(0); port != 0) return port;
    return badInput("{} is not a port; write a number from 1 to 65535", quotedHost(text));
}

Result<Endpoint> Endpoint::parse(std::string_view text, std::optional<Port> usual) {
    const std::size_t colon = text.rfind(':');
    const bool hasPort = colon != std::string_view::npos && !text.ends_with(']') &&
                         (text.starts_with('[') || text.find(':') == colon);
    if (hasPort) {
        std::string host = TRY(hostNamed(text.substr(0, colon)));
        const Port port = TRY(parsePort(text.substr(colon + 1)));
        return Endpoint{std::move(host), port};
    }
    if (usual) return Endpoint{TRY(hostNamed(text)), *usual};
    return badInput("{} has no port; write it as in example.com:443", quotedHost(text));
}

std::string Endpoint::text() const {
    return host.contains(':') ? fmt::format("[{}]:{}", host, port) : fmt::format("{}:{}", host, port);
}

} // namespace gatehouse::protocol

#pragma once

#include "sandbox/os/address.h"
#include "sandbox/os/error.h"

namespace gatehouse::protocol {

/// The name by which a sandbox reaches the desktop's loopback.
constexpr std::string_view kDesktopHost = "host.gatehouse.internal";

constexpr Port kHttpPort = 80;
constexpr Port kHttpsPort = 443;

/// The target of a net.connect. Each has one spelling, so that rules and grants can compare text.
struct Endpoint {
    std::string host; ///< As hostNamed() gives it.
    Port port = 0;

    /// Reads "name:443", "192.0.2.7:443" or "[2001:db8::7]:443". With `usual`, the port may be left out.
    static Result<Endpoint> parse(std::string_view text, std::optional<Port> usual = std::nullopt);

    std::string text() const;
    std::optional<Address> literal() const { return Address::parse(host); }

    auto operator<=>(const Endpoint&) const = default;
};

/// An address in its shortest form, or a name in lower case without a final dot. A name is ASCII, so an
/// international one shows as the xn-- form that cannot pass for another.
Result<std::string> hostNamed(std::string_view written);

/// "localhost", a name below it, or a loopback address: in a sandbox, the session's own.
bool isLocalHost(std::string_view host);

Result<Port> parsePort(std::string_view text);

} // namespace gatehouse::protocol

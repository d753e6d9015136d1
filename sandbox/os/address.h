#pragma once

#include <sys/socket.h>

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace gatehouse {

using Port = std::uint16_t;

/// An address and port, as the socket calls take and give them.
struct SocketName {
    sockaddr_storage storage{};
    socklen_t size = sizeof storage;

    sockaddr* get() { return reinterpret_cast<sockaddr*>(&storage); }
    const sockaddr* get() const { return reinterpret_cast<const sockaddr*>(&storage); }
    int family() const { return storage.ss_family; }
    Port port() const;
};

/// An IPv4 or IPv6 address. One written as ::ffff:a.b.c.d is the IPv4 address, so that it has one spelling.
class Address {
public:
    using Bytes = std::array<std::uint8_t, 16>;

    static Address fromV4(std::uint32_t number);

    /// Takes dotted decimal, or IPv6 without brackets.
    static std::optional<Address> parse(std::string_view text);
    static std::optional<Address> of(const SocketName& name);

    bool isV4() const;
    std::uint32_t v4() const; ///< Its last four bytes.
    const Bytes& bytes() const { return m_bytes; }
    std::string text() const;

    /// Whether its first `bits` are those of `network`, counted within that one's family.
    bool isIn(const Address& network, int bits) const;

    /// Loopback, or the unspecified address, which Linux takes to mean the same.
    bool meansThisMachine() const;

    SocketName at(Port port) const;

    /// For an IPv6 socket, which reaches IPv4 addresses too.
    SocketName asV6At(Port port) const;

    auto operator<=>(const Address&) const = default;

private:
    Bytes m_bytes{};
};

} // namespace gatehouse

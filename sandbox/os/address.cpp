#include "sandbox/os/address.h"

#include <arpa/inet.h>

#include <cstring>

namespace gatehouse {
namespace {

constexpr std::size_t kV4Offset = 12;

template <typename Name>
Name viewAs(const SocketName& name) {
    Name view;
    std::memcpy(&view, &name.storage, sizeof view);
    return view;
}

SocketName socketNameOf(const auto& view) {
    SocketName name{.size = sizeof view};
    std::memcpy(&name.storage, &view, sizeof view);
    return name;
}

} // namespace

Port SocketName::port() const {
    return ntohs(viewAs<sockaddr_in>(*this).sin_port); // both families keep it in the same place
}

Address Address::fromV4(std::uint32_t number) {
    Address address;
    address.m_bytes[kV4Offset - 2] = address.m_bytes[kV4Offset - 1] = 0xff;
    number = htonl(number);
    std::memcpy(&address.m_bytes[kV4Offset], &number, sizeof number);
    return address;
}

std::optional<Address> Address::parse(std::string_view text) {
    if (text.contains('\0')) return std::nullopt;
    const std::string ended(text);
    if (in_addr v4{}; ::inet_pton(AF_INET, ended.c_str(), &v4) == 1) return fromV4(ntohl(v4.s_addr));
    if (Address v6; ::inet_pton(AF_INET6, ended.c_str(), v6.m_bytes.data()) == 1) return v6;
    return std::nullopt;
}

std::optional<Address> Address::of(const SocketName& name) {
    if (name.family() == AF_INET && name.size >= sizeof(sockaddr_in))
        return fromV4(ntohl(viewAs<sockaddr_in>(name).sin_addr.s_addr));
    if (name.family() != AF_INET6 || name.size < offsetof(sockaddr_in6, sin6_scope_id)) return std::nullopt;
    const auto view = viewAs<sockaddr_in6>(name);
    Address address;
    std::memcpy(address.m_bytes.data(), &view.sin6_addr, sizeof view.sin6_addr);
    return address;
}

bool Address::isV4() const {
    return *this == fromV4(v4());
}

std::uint32_t Address::v4() const {
    std::uint32_t number = 0;
    std::memcpy(&number, &m_bytes[kV4Offset], sizeof number);
    return ntohl(number);
}

std::string Address::text() const {
    char text[INET6_ADDRSTRLEN]{};
    ::inet_ntop(isV4() ? AF_INET : AF_INET6, &m_bytes[isV4() ? kV4Offset : 0], text, sizeof text);
    return text;
}

bool Address::isIn(const Address& network, int bits) const {
    if (isV4() != network.isV4()) return false;
    for (std::size_t index = isV4() ? kV4Offset : 0; index < m_bytes.size() && bits > 0; ++index, bits -= 8)
        if ((m_bytes[index] ^ network.m_bytes[index]) >> (bits < 8 ? 8 - bits : 0)) return false;
    return true;
}

bool Address::meansThisMachine() const {
    if (isV4()) return v4() == INADDR_ANY || v4() >> 24 == IN_LOOPBACKNET;
    return isIn(Address(), 127); // :: and ::1
}

SocketName Address::at(Port port) const {
    if (!isV4()) return asV6At(port);
    return socketNameOf(sockaddr_in{AF_INET, htons(port), {htonl(v4())}});
}

SocketName Address::asV6At(Port port) const {
    sockaddr_in6 view{AF_INET6, htons(port)};
    std::memcpy(&view.sin6_addr, m_bytes.data(), m_bytes.size());
    return socketNameOf(view);
}

} // namespace gatehouse

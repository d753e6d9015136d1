#include "sandbox/guest/gvisor/diversion.h"

#include "sandbox/line.h"

// The kernel's headers give way to the C library's only if those come first.
#include <net/if.h>
#include <netinet/in.h>
//
#include <linux/netfilter/nf_nat.h>
#include <linux/netfilter_ipv4/ip_tables.h>
#include <linux/netfilter_ipv6/ip6_tables.h>
#include <linux/rtnetlink.h>

#include <algorithm>
#include <cstring>

namespace gatehouse::sandbox::gvisor {
namespace {

template <typename Plain>
std::string rawBytesOf(const Plain& value) {
    return {reinterpret_cast<const char*>(&value), sizeof value};
}

/// With a prefix of no bits it also brings the only kind of route that gVisor lets a guest add: to
/// everywhere.
template <typename RawAddress>
Result<> addLoopbackAddress(int family, const RawAddress& address) {
    struct Request {
        nlmsghdr header;
        ifaddrmsg interface;
        rtattr attribute;
        RawAddress address;
    };
    const Request request{
        {.nlmsg_len = sizeof(Request), .nlmsg_type = RTM_NEWADDR, .nlmsg_flags = NLM_F_REQUEST | NLM_F_ACK},
        {.ifa_family = static_cast<std::uint8_t>(family), .ifa_index = ::if_nametoindex("lo")},
        {RTA_LENGTH(sizeof address), IFA_LOCAL},
        address};
    struct {
        nlmsghdr header;
        nlmsgerr outcome;
    } answer{};
    const Fd kernel = TRY(own(::socket(AF_NETLINK, SOCK_RAW | SOCK_CLOEXEC, NETLINK_ROUTE), "make a socket"));
    TRY(check(::send(kernel.get(), &request, sizeof request, 0), "give the guest its address"));
    TRY(check(::recv(kernel.get(), &answer, sizeof answer, 0), "give the guest its address"));
    errno = -answer.outcome.error;
    return check(answer.outcome.error, "give the guest its address");
}

/// One rule of iptables: what it matches, and then its target with that one's settings.
template <typename Entry>
std::string firewallRule(Entry entry, std::string_view target, std::string settings) {
    settings.resize(XT_ALIGN(settings.size()));
    xt_entry_target action{};
    action.u.user.target_size = static_cast<std::uint16_t>(sizeof action + settings.size());
    target.copy(action.u.user.name, sizeof action.u.user.name - 1);
    entry.target_offset = sizeof entry;
    entry.next_offset = static_cast<std::uint16_t>(sizeof entry + action.u.user.target_size);
    return rawBytesOf(entry) + rawBytesOf(action) + settings;
}

template <typename Entry>
std::string acceptingRule(const Entry& entry) {
    return firewallRule(entry, XT_STANDARD_TARGET, rawBytesOf(-NF_ACCEPT - 1));
}

/// Sets the NAT table: `rules` for what programs send, and after them, as for every other chain, `policy`.
Result<> setOutputRules(int family, const std::vector<std::string>& rules, const std::string& policy) {
    std::string entries;
    for (const std::string& rule : rules)
        entries += rule;
    ipt_replace table{.name = "nat"}; // IPv6 has the same header
    std::ranges::fill(table.hook_entry, entries.size());
    std::ranges::fill(table.underflow, entries.size());
    table.hook_entry[NF_INET_LOCAL_OUT] = 0;
    entries += policy;
    table.num_entries = static_cast<unsigned>(rules.size() + 1);
    table.size = static_cast<unsigned>(entries.size());
    const std::string request = rawBytesOf(table) + entries;
    const Fd kernel = TRY(own(::socket(family, SOCK_RAW | SOCK_CLOEXEC, IPPROTO_RAW), "make a raw socket"));
    return check(::setsockopt(kernel.get(), family == AF_INET ? SOL_IP : SOL_IPV6, IPT_SO_SET_REPLACE,
                              request.data(), static_cast<socklen_t>(request.size())),
                 "set the guest's firewall");
}

Result<> divertV4(Port port) {
    const in_addr own{htonl(kOwnAddress)};
    TRY(addLoopbackAddress(AF_INET, own));
    nf_nat_ipv4_multi_range_compat listener{.rangesize = 1};
    listener.range[0].flags = NF_NAT_RANGE_PROTO_SPECIFIED;
    listener.range[0].min.all = listener.range[0].max.all = htons(port);
    return setOutputRules(
        AF_INET,
        {acceptingRule(ipt_entry{
             .ip = {.dst = {htonl(INADDR_LOOPBACK & IN_CLASSA_NET)}, .dmsk = {htonl(IN_CLASSA_NET)}}}),
         acceptingRule(ipt_entry{.ip = {.dst = own, .dmsk = {~0U}}}),
         firewallRule(ipt_entry{.ip = {.proto = IPPROTO_TCP}}, "REDIRECT", rawBytesOf(listener))},
        acceptingRule(ipt_entry{}));
}

Result<> divertV6(Port port) {
    // From 2001:2::/48, which like the session's other addresses is reserved for benchmarks.
    constexpr in6_addr kOwn{{{0x20, 0x01, 0, 2, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1}}};
    TRY(addLoopbackAddress(AF_INET6, kOwn));
    in6_addr whole{};
    std::memset(&whole, 0xff, sizeof whole);
    nf_nat_range listener{.flags = NF_NAT_RANGE_PROTO_SPECIFIED};
    listener.min_proto.all = listener.max_proto.all = htons(port);
    return setOutputRules(AF_INET6,
                          {acceptingRule(ip6t_entry{.ipv6 = {.dst = in6addr_loopback, .dmsk = whole}}),
                           acceptingRule(ip6t_entry{.ipv6 = {.dst = kOwn, .dmsk = whole}}),
                           firewallRule(ip6t_entry{.ipv6 = {.proto = IPPROTO_TCP, .flags = IP6T_F_PROTO}},
                                        "REDIRECT", rawBytesOf(listener))},
                          acceptingRule(ip6t_entry{}));
}

} // namespace

Result<Fd> divertConnections(int family) {
    Fd listener = TRY(own(::socket(family, SOCK_STREAM | SOCK_CLOEXEC | SOCK_NONBLOCK, 0), "make a socket"));
    SocketName name = Address::parse(family == AF_INET ? "127.0.0.1" : "::1").value_or(Address()).at(0);
    TRY(check(::bind(listener.get(), name.get(), name.size), "bind a socket"));
    TRY(check(::listen(listener.get(), SOMAXCONN), "listen"));
    TRY(check(::getsockname(listener.get(), name.get(), &name.size), "read a socket's address"));
    TRY(family == AF_INET ? divertV4(name.port()) : divertV6(name.port()));
    return listener;
}

std::optional<SocketName> destinationOf(const Fd& connection, int family) {
    SocketName name;
    const int level = family == AF_INET ? SOL_IP : SOL_IPV6;
    if (::getsockopt(connection.get(), level, SO_ORIGINAL_DST, name.get(), &name.size) != 0)
        return std::nullopt;
    const auto address = Address::of(name);
    return address && !address->meansThisMachine() ? std::optional(name) : std::nullopt;
}

} // namespace gatehouse::sandbox::gvisor

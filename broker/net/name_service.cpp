#include "broker/net/name_service.h"

#include "broker/protocol/endpoint.h"
#include "sandbox/line.h"

#include <netinet/in.h>

namespace gatehouse::net {
namespace {

constexpr std::size_t kMaxNames = 50'000;
constexpr std::uint32_t kFirstNamedAddress = sandbox::kOwnAddress + 1;

} // namespace

void NameService::start(const Fd& socket) {
    if (!std::exchange(m_isServing, true)) m_errand.loop.spawn(serve(socket.get()));
}

Task<> NameService::close() {
    m_errand.callOff();
    while (m_isServing)
        co_await m_errand.changed.wait();
}

std::optional<std::string> NameService::nameAt(const Address& address) const {
    const std::uint32_t number = address.v4() - kFirstNamedAddress;
    return address.isV4() && number < m_names.size() ? std::optional(*m_names[number]) : std::nullopt;
}

std::string NameService::answer(const dns::Query& query) {
    const auto name = protocol::hostNamed(query.name);
    if (!name || name->ends_with(".in-addr.arpa") || name->ends_with(".ip6.arpa"))
        return dns::answer(query, dns::Status::NoSuchName);
    if (protocol::isLocalHost(*name))
        return dns::answer(query, dns::Status::Ok, Address::fromV4(INADDR_LOOPBACK));
    if (query.type != dns::RecordType::V4) return dns::answer(query, dns::Status::Ok);
    if (m_names.size() >= kMaxNames && !m_numbers.contains(*name))
        return dns::answer(query, dns::Status::Failure);
    const auto [entry, isNew] = m_numbers.try_emplace(*name, m_names.size());
    if (isNew) m_names.push_back(&entry->first);
    return dns::answer(query, dns::Status::Ok, Address::fromV4(kFirstNamedAddress + entry->second));
}

Task<> NameService::serve(int socket) {
    for (Watch queries(m_errand.loop, socket, m_errand.changed); !m_errand.isCalledOff;) {
        if (!queries.takeReadable()) {
            co_await m_errand.changed.wait();
            continue;
        }
        // glibc asks for both families at once.
        for (int turn = 0; turn < 2; ++turn) {
            char packet[512];
            SocketName asker;
            const ssize_t size = ::recvfrom(socket, packet, sizeof packet, 0, asker.get(), &asker.size);
            const auto query =
                size > 0 ? dns::readQuery({packet, static_cast<std::size_t>(size)}) : std::nullopt;
            if (!query) break;
            const std::string reply = answer(*query);
            ::sendto(socket, reply.data(), reply.size(), 0, asker.get(), asker.size);
        }
    }
    m_isServing = false;
    m_errand.changed.notify();
}

} // namespace gatehouse::net

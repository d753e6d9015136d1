#include "sandbox/guest/name_relay.h"

#include <cstring>

namespace gatehouse::sandbox {
namespace {

constexpr std::size_t kLargestPacket = 512;

} // namespace

void NameRelay::passQuery() {
    char packet[kLargestPacket];
    Asker asker;
    const ssize_t size =
        ::recvfrom(queries(), packet, sizeof packet, MSG_DONTWAIT, asker.name.get(), &asker.name.size);
    if (size < static_cast<ssize_t>(sizeof(Id))) return;
    const Id ours = m_next++;
    std::memcpy(&asker.id, packet, sizeof(Id));
    std::memcpy(packet, &ours, sizeof(Id));
    m_askers[ours % m_askers.size()] = asker;
    ::send(answers(), packet, static_cast<std::size_t>(size), MSG_DONTWAIT | MSG_NOSIGNAL);
}

Result<> NameRelay::passAnswer() const {
    char packet[kLargestPacket];
    const ssize_t size = ::recv(answers(), packet, sizeof packet, 0);
    if (size < static_cast<ssize_t>(sizeof(Id))) return fail("the name service has gone");
    Id ours = 0;
    std::memcpy(&ours, packet, sizeof(Id));
    const Asker& asker = m_askers[ours % m_askers.size()];
    std::memcpy(packet, &asker.id, sizeof(Id));
    ::sendto(queries(), packet, static_cast<std::size_t>(size), MSG_DONTWAIT, asker.name.get(),
             asker.name.size);
    return {};
}

} // namespace gatehouse::sandbox

#include "broker/net/dns.h"

#include "broker/net/byte_reader.h"

#include <utility>

namespace gatehouse::net::dns {
namespace {

constexpr std::size_t kHeaderSize = 12;
constexpr std::size_t kLongestLabel = 63;
constexpr std::uint32_t kInternet = 1;
constexpr std::uint32_t kSecondsToKeep = 3600; // a name keeps its address for the whole session

constexpr std::uint32_t kIsReply = 0x8000;
constexpr std::uint32_t kOperation = 0x7800;
constexpr std::uint32_t kWantsRecursion = 0x0100;
constexpr std::uint32_t kHasRecursion = 0x0080;

void appendNumber(std::string& packet, std::uint32_t number, int bytes = 2) {
    while (bytes-- > 0)
        packet += static_cast<char>(number >> 8 * bytes);
}

} // namespace

std::optional<Query> readQuery(std::string_view packet) {
    ByteReader reader(packet);
    reader.take(2); // its id
    if ((reader.number(2) & (kIsReply | kOperation)) != 0 || reader.number(2) != 1) return std::nullopt;
    reader.take(6); // how many other records it has

    Query query;
    bool hasDotInLabel = false;
    for (std::string_view label; !(label = reader.counted(1)).empty();) {
        if (label.size() > kLongestLabel) return std::nullopt; // a pointer, which no first name has
        hasDotInLabel = hasDotInLabel || label.contains('.');
        query.name.append(label).push_back('.');
    }
    if (hasDotInLabel) query.name.clear();
    query.type = static_cast<RecordType>(reader.number(2));
    if (reader.number(2) != kInternet) return std::nullopt;
    query.packet = packet.substr(0, packet.size() - reader.left());
    return query;
}

std::string answer(const Query& query, Status status, const std::optional<Address>& address) {
    const bool hasRecord = address && query.type == (address->isV4() ? RecordType::V4 : RecordType::V6);
    ByteReader header(query.packet);
    std::string packet(header.take(2));
    appendNumber(packet, kIsReply | (header.number(2) & kWantsRecursion) | kHasRecursion |
                             std::to_underlying(status));
    for (const std::uint32_t count : {1U, hasRecord ? 1U : 0U, 0U, 0U})
        appendNumber(packet, count);
    packet += query.packet.substr(kHeaderSize);
    if (!hasRecord) return packet;

    constexpr std::uint32_t kPointer = 0xc000;
    const std::uint32_t size = address->isV4() ? 4 : 16;
    appendNumber(packet, kPointer | kHeaderSize); // to the question's name
    appendNumber(packet, std::to_underlying(query.type));
    appendNumber(packet, kInternet);
    appendNumber(packet, kSecondsToKeep, 4);
    appendNumber(packet, size);
    packet.append(address->bytes().end() - size, address->bytes().end());
    return packet;
}

} // namespace gatehouse::net::dns

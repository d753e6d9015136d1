#include "broker/net/client_hello.h"

#include "broker/net/byte_reader.h"

#include <optional>

namespace gatehouse::net {
namespace {

constexpr std::size_t kLongestGreeting = 64 * 1024;
constexpr char kFirstRecordType = 20;
constexpr char kAlertRecord = 21;
constexpr char kHandshakeRecord = 22;
constexpr char kLastRecordType = 23;
constexpr char kTlsMajorVersion = 3;
constexpr std::uint32_t kClientHello = 1;
constexpr std::uint32_t kServerNameExtension = 0;

/// Nothing until enough has come to tell.
std::optional<bool> startsAsTls(std::string_view bytes) {
    if (bytes.empty()) return std::nullopt;
    if (bytes[0] < kFirstRecordType || bytes[0] > kLastRecordType) return false;
    ByteReader record(bytes);
    const std::uint32_t type = record.number(1);
    const std::uint32_t majorVersion = record.number(1);
    if (record.isShort()) return std::nullopt;
    if (majorVersion == kTlsMajorVersion) return true;

    // Go's servers take any low version in a first record. But another protocol's little-endian length looks
    // the same, so here the record must also hold a hello, or a warning that might precede one.
    constexpr std::uint32_t kHighestTakenVersion = 15;
    constexpr std::uint32_t kWarning = 1;
    if (majorVersion > kHighestTakenVersion || (type != kHandshakeRecord && type != kAlertRecord))
        return false;
    record.take(1); // its minor version
    const std::uint32_t size = record.number(2);
    const std::uint32_t first = record.number(1);
    if (record.isShort()) return std::nullopt;
    return type == kHandshakeRecord ? size > 0 && first == kClientHello : size == 2 && first == kWarning;
}

Greeting readHello(ByteReader hello) {
    constexpr std::size_t kVersionAndRandom = 2 + 32;
    hello.take(kVersionAndRandom);
    hello.counted(1); // session id
    hello.counted(2); // cipher suites
    hello.counted(1); // compression methods
    ByteReader extensions(hello.left() > 0 ? hello.counted(2) : std::string_view());

    Greeting greeting{Greeting::Kind::Tls};
    while (extensions.left() > 0) {
        const std::uint32_t type = extensions.number(2);
        ByteReader extension(extensions.counted(2));
        if (type != kServerNameExtension) continue;
        ByteReader list(extension.counted(2));
        const bool isHostName = list.number(1) == 0;
        const std::string_view name = list.counted(2);
        // Of two names, servers differ in which they take.
        if (!isHostName || name.empty() || list.left() + extension.left() > 0 || !greeting.serverName.empty())
            return {Greeting::Kind::Unreadable};
        greeting.serverName = name;
    }
    return hello.isShort() || extensions.isShort() || hello.left() > 0 ? Greeting{Greeting::Kind::Unreadable}
                                                                       : greeting;
}

} // namespace

Greeting readGreeting(std::string_view bytes) {
    const std::optional<bool> isTls = startsAsTls(bytes);
    if (!isTls) return {};
    if (!*isTls) return {Greeting::Kind::Other};

    std::string handshake;
    for (ByteReader records(bytes); !records.isShort();) {
        const std::uint32_t type = records.number(1);
        records.take(2); // its version
        handshake += records.counted(2);
        if (records.isShort()) break;
        if (type != kHandshakeRecord) return {Greeting::Kind::Unreadable};
        ByteReader message(handshake);
        const bool isHello = message.number(1) == kClientHello;
        const std::string_view body = message.counted(3);
        if (!message.isShort())
            return isHello ? readHello(ByteReader(body)) : Greeting{Greeting::Kind::Unreadable};
    }
    return {bytes.size() > kLongestGreeting ? Greeting::Kind::Unreadable : Greeting::Kind::Incomplete};
}

} // namespace gatehouse::net

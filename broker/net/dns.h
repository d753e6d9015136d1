#pragma once

#include "sandbox/os/address.h"

// As much of RFC 1035 as it takes to answer one question about an address.
namespace gatehouse::net::dns {

enum class RecordType : std::uint16_t { V4 = 1, V6 = 28 };
enum class Status : std::uint8_t { Ok = 0, Failure = 2, NoSuchName = 3 };

struct Query {
    std::string name; ///< As it was written. Empty if no host could have it.
    RecordType type{};
    std::string_view packet; ///< Its header and question.
};

/// Nothing for a packet that is not a plain query with one question.
std::optional<Query> readQuery(std::string_view packet);

/// It has the address if that is of the type asked for, and otherwise no record.
std::string answer(const Query& query, Status status, const std::optional<Address>& address = std::nullopt);

} // namespace gatehouse::net::dns

#pragma once

#include "broker/net/http/request.h"

namespace gatehouse::net {

/// An http or https URL, in the form in which it is decided and sent. It has no fragment.
struct Url {
    static constexpr std::size_t kLongest = 16 * 1024;

    /// Takes it as people paste it, with spaces and accents. An error does not repeat it.
    static Result<Url> parse(std::string_view written);

    /// Where a `Location` in the reply to this URL leads. Another scheme is a Refused error.
    Result<Url> follow(std::string_view location) const;

    /// As the `Host` header has it.
    std::string authority() const;

    /// Without the login.
    std::string text() const;

    bool hasOriginOf(const Url& other) const { return scheme == other.scheme && endpoint == other.endpoint; }

    Scheme scheme = Scheme::Https;
    protocol::Endpoint endpoint;
    std::string target; ///< The path and the query.
    std::string login;  ///< "USER:PASSWORD", if the URL had a user.
};

} // namespace gatehouse::net

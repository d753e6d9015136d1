#pragma once

#include <string>
#include <string_view>

namespace gatehouse::net {

/// What the first bytes from a client say about the server that it wants.
struct Greeting {
    enum class Kind {
        Incomplete, ///< It may be TLS; more must be read.
        Other,      ///< It is not TLS.
        Tls,
        Unreadable ///< It is TLS, but a server might read another name from it than we do.
    };

    Kind kind = Kind::Incomplete;
    std::string serverName; ///< Of Tls, if it names one.
};

/// Follows a ClientHello (RFC 8446) across any split into records. One of over 64 KiB is Unreadable.
Greeting readGreeting(std::string_view bytes);

} // namespace gatehouse::net

#pragma once

#include <string_view>

namespace gatehouse::protocol {

/// What the target of a net.connect says about where it is. It words a question, and decides nothing.
enum class Locality {
    Unknown, ///< A name, or a public address.
    ThisComputer,
    PrivateNetwork,
    Link ///< Link-local, as the metadata service of a cloud machine is.
};

Locality localityOf(std::string_view target);

} // namespace gatehouse::protocol

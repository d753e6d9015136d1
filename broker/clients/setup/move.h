#pragma once

#include "broker/clients/setup/entries.h"

namespace gatehouse::setup {

struct CarriedSecret {
    std::string name;
    std::string value;
    std::string header;    ///< For a remote server's.
    std::string plainHost; ///< Set if it goes unencrypted to another machine, which a secret must say.
};

/// What takes the place of one of a client's servers.
struct Move {
    json::object table; ///< For [servers.NAME].
    std::vector<CarriedSecret> secrets;
    std::vector<std::string> data; ///< What its arguments and variables name, which it may have written to.
};

/// `name` is the server's in the policy. An error says why it cannot be moved.
Result<Move> planMove(const ServerEntry& entry, const std::string& name, Client client,
                      const protocol::Home& home,
                      const std::function<bool(const std::string& secret)>& isTaken);

/// With "_" for all but ASCII letters and digits.
std::string asWord(std::string_view name);

} // namespace gatehouse::setup

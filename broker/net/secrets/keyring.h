#pragma once

#include "broker/net/errand.h"
#include "broker/net/secrets/index.h"
#include "broker/net/secrets/keyring_request.h"
#include "broker/protocol/home.h"
#include "sandbox/os/process.h"

namespace gatehouse::net {

/// The desktop's keyring. Each request runs a gatehouse-keyring, which can be ended if the keyring hangs,
/// and which keeps GLib out of the broker.
class Keyring {
public:
    /// `client` holds the variables of the program on whose behalf it is asked.
    Keyring(const protocol::Home& home, const Environment& client);

    /// Gives the value, for Get. Where there is no keyring, the error has code ENODEV.
    Task<Result<std::string>> ask(KeyringVerb verb, ValueId id, Errand& errand, std::string value = {}) const;

private:
    std::string m_home;
    std::string m_bus; ///< Empty if none was found.
};

} // namespace gatehouse::net

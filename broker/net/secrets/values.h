#pragma once

#include "broker/net/secrets/keyring.h"
#include "broker/net/secrets/sealed_files.h"

#include <set>

namespace gatehouse::net {

/// The secrets' values, wherever each is kept. One that has been read stays in memory.
/// `client` holds the variables of the program that asks, by which the keyring is found.
class SecretValues {
public:
    SecretValues(Loop& loop, const protocol::Home& home, std::string folder);

    /// Says where it went: to a file if that is wanted, or if there is no keyring.
    Task<Result<protocol::KeptIn>> put(StoredSecret secret, std::string value, const Environment& client);

    /// Those who want one value at the same time share one look-up, and so one prompt to unlock.
    Task<Result<std::string>> get(StoredSecret secret, const Environment& client, Errand& errand);

    std::optional<std::string> peek(const StoredSecret& secret) const;

    /// Removes every other edition of that name from memory and from one place.
    Task<Result<>> keepOnly(ValueId id, protocol::KeptIn place, const Environment& client);

    /// Calls off all that waits for the keyring.
    void close() { m_changes.callOff(); }

private:
    struct Lookup {
        explicit Lookup(Loop& loop) : errand(loop) {}

        Errand errand;
        std::multiset<Condition*> waiting;
        std::optional<Result<std::string>> result;
    };

    Task<> lookUp(StoredSecret secret, Environment client, std::shared_ptr<Lookup> lookup);

    Loop& m_loop;
    const protocol::Home& m_home;
    SealedFiles m_files;
    Errand m_changes;
    std::map<ValueId, std::shared_ptr<Lookup>> m_lookups; ///< The latest for each.
};

} // namespace gatehouse::net

#pragma once

#include "broker/mediation/services.h"
#include "broker/net/secrets/values.h"

namespace gatehouse::net {

/// The user's secrets. Making one does no I/O; its small index is read when it is first needed.
/// Each change is in the log before it counts.
class SecretStore {
public:
    /// Who changes a secret, and the variables by which their keyring is found.
    struct Author {
        consent::Person person;
        Environment variables;
    };

    struct Change {
        protocol::Secret secret;
        std::string warning; ///< Why an earlier value could not be erased, if so.
    };

    explicit SecretStore(mediation::Services& services);

    /// Reads the index afresh, and says why if it cannot.
    Result<std::vector<protocol::Secret>> list();

    /// Null if there is no such secret. It is valid until the task next waits.
    Result<const StoredSecret*> find(const std::string& name);

    /// The real value. It may wait for the keyring, which is found by the variables of `client`.
    Task<Result<std::string>> valueOf(std::string name, const Environment& client, Errand& errand);

    /// The value, if it has been used since the broker started.
    std::optional<std::string> peek(const std::string& name);

    /// Adds or replaces. `secret.keptIn` is a wish: without a keyring it goes into a file.
    Task<Result<Change>> set(protocol::Secret secret, std::string value, Author by);
    Task<Result<Change>> remove(std::string name, Author by);

    /// Ends changes that wait for the keyring, so that the broker can stop.
    void close() { m_values.close(); }

    std::function<void()> onChange;

private:
    enum class Edit { Set, Remove };

    Task<Turnstile::Turn> claim(const std::string& name);
    Task<Result<>> commit(Edit edit, const StoredSecret& secret, const consent::Person& by);
    Task<std::string> eraseOthers(ValueId kept, protocol::KeptIn place, const Environment& client);

    mediation::Services& m_services;
    const std::string m_folder;
    SecretValues m_values;
    std::optional<SecretIndex> m_index;
    std::map<std::string, Turnstile>
        m_claims; ///< One change to a name at a time; it may wait for the keyring.
    Turnstile m_committing;
};

} // namespace gatehouse::net

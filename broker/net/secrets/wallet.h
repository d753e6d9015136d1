#pragma once

#include "broker/mediation/surroundings.h"
#include "broker/net/errand.h"
#include "broker/protocol/secret.h"

namespace gatehouse::net {

class SecretStore;

using protocol::kSshAgentSecret;

/// What a sandbox holds in place of a secret. It needs no escaping in a header, a URL or Basic auth, and none
/// is part of another.
std::string placeholderFor(std::string_view name);

/// One secret as one host may get it.
struct Binding {
    std::string name;
    std::string placeholder;
    std::vector<std::string> headers; ///< The only ones in which it is replaced, in any case.
    bool allowsPlainHttp = false;     ///< Its host was written http://HOST:PORT.

    /// The person handed it to this very client, by wrapping it with the key in the environment or by a
    /// preset, so that it needs no yes unless the policy asks for one.
    bool isModelKey = false;
};

/// A remote server, to which the policy itself sends secrets.
struct Addressee {
    protocol::SecretHost host;
    std::map<std::string, std::vector<std::string>> headers; ///< Those that carry each secret, by its name.
};

/// The secrets that one session may use: those that the policy lists for its agent, and its preset's keys.
class Wallet {
public:
    /// Both outlive it.
    Wallet(SecretStore& store, const mediation::Surroundings& around);

    /// The variables that hold placeholders, and SSH_AUTH_SOCK. They stay the same for one policy.
    Environment variables(const policy::Policy& policy) const;

    /// Whether a host may come to be bound to one of them, so that sandboxes must trust the gate.
    bool mayBind(const policy::Policy& policy) const;

    /// For the agent: why a secret that the policy lists for it cannot work, one sentence for each.
    std::vector<std::string> problems(const policy::Policy& policy) const;

    /// From now on its secrets go in its headers, and those that are bound to no host are bound to its.
    void address(Addressee addressee) { m_addressee = std::move(addressee); }

    /// Fails, with the fix, unless the addressee can be sent each of its secrets.
    Result<> checkAddressee(const policy::Policy& policy) const;

    /// Never waits.
    std::vector<Binding> bindingsFor(const protocol::Endpoint& endpoint, const policy::Policy& policy) const;

    /// The hosts that a secret is bound to, or nothing if the session has no such secret.
    std::optional<std::vector<std::string>> hostsOf(const std::string& name,
                                                    const policy::Policy& policy) const;

    /// The real value. It may wait for the keyring.
    Task<Result<std::string>> valueOf(std::string name, Errand& errand);

    /// The value, if the broker has it in memory, as it does once it has been used.
    std::optional<std::string> peek(const std::string& name) const;

private:
    struct Holding {
        Binding binding;
        std::vector<protocol::SecretHost> hosts;
    };

    std::vector<Holding> holdings(const policy::Policy& policy) const;
    void extendToAddressee(Holding& holding) const;
    std::vector<const policy::ModelKey*> modelKeysIn(const std::string& variable) const;
    std::optional<std::string> callersKey(const std::string& name) const;

    SecretStore& m_store;
    const mediation::Surroundings& m_around;
    Addressee m_addressee;
};

} // namespace gatehouse::net

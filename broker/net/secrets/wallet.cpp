#include "broker/net/secrets/wallet.h"

#include "broker/net/secrets/store.h"
#include "sandbox/host/variables.h"
#include "sandbox/spec.h"

#include <algorithm>

namespace gatehouse::net {

std::string placeholderFor(std::string_view name) {
    // No name has a hyphen, so the ending marks where it stops.
    return fmt::format("gatehouse-{}-placeholder", name);
}

Wallet::Wallet(SecretStore& store, const mediation::Surroundings& around)
    : m_store(store), m_around(around) {}

Environment Wallet::variables(const policy::Policy& policy) const {
    Environment variables;
    for (const Holding& held : holdings(policy)) {
        if (held.binding.name == kSshAgentSecret)
            variables["SSH_AUTH_SOCK"] = sandbox::kSshAgentSocket;
        else if (!sandbox::isNeededInSandbox(held.binding.name))
            variables[held.binding.name] = held.binding.placeholder;
    }
    return variables;
}

bool Wallet::mayBind(const policy::Policy& policy) const {
    return std::ranges::any_of(holdings(policy),
                               [](const Holding& held) { return held.binding.name != kSshAgentSecret; });
}

std::vector<std::string> Wallet::problems(const policy::Policy& policy) const {
    std::vector<std::string> problems;
    for (const Holding& held : holdings(policy)) {
        const std::string& name = held.binding.name;
        if (const auto named = sandbox::checkFreeForSecret(name); !named) {
            problems.push_back(
                fmt::format("The secret {} has no variable: {}.", name, named.error().message));
            continue;
        }
        if (name == kSshAgentSecret || !held.hosts.empty()) continue;
        if (const auto stored = m_store.find(name); !stored)
            problems.push_back(
                fmt::format("The secret {} cannot be used: {}.", name, stored.error().message));
        else
            problems.push_back(fmt::format(
                "The secret {0} {1}, so its placeholder is sent as it is. The user "
                "can mend that with `gatehouse secret set {0} --host HOST`.",
                name, *stored || held.binding.isModelKey ? "is bound to no host" : "has not been set"));
    }
    return problems;
}

Result<> Wallet::checkAddressee(const policy::Policy& policy) const {
    const protocol::SecretHost& host = m_addressee.host;
    const std::vector<Binding> bindings = bindingsFor(host.endpoint, policy);
    for (const auto& [name, headers] : m_addressee.headers) {
        const auto binding = std::ranges::find(bindings, name, &Binding::name);
        if (binding != bindings.end() && (binding->allowsPlainHttp || !host.isPlain)) continue;
        if (!hostsOf(name, policy)) return fail("the policy does not let it have the secret {}", name);
        const StoredSecret* stored = TRY(m_store.find(name));
        const std::string_view cause = !stored ? "has not been set"
                                       : binding == bindings.end() && !stored->about.hosts.empty()
                                           ? "is bound to other hosts"
                                           : "would cross the network without TLS";
        return fail("its secret {0} {1}, so nothing was sent. The user can mend that with `gatehouse secret "
                    "set {0} --host {2}`",
                    name, cause, host.text());
    }
    return {};
}

std::vector<Binding> Wallet::bindingsFor(const protocol::Endpoint& endpoint,
                                         const policy::Policy& policy) const {
    std::vector<Binding> bindings;
    for (Holding& held : holdings(policy)) {
        if (std::ranges::count(held.hosts, endpoint, &protocol::SecretHost::endpoint) == 0) continue;
        held.binding.allowsPlainHttp =
            std::ranges::count(held.hosts, protocol::SecretHost{endpoint, true}) != 0;
        bindings.push_back(std::move(held.binding));
    }
    return bindings;
}

std::optional<std::vector<std::string>> Wallet::hostsOf(const std::string& name,
                                                        const policy::Policy& policy) const {
    for (const Holding& held : holdings(policy))
        if (held.binding.name == name) return textsOf(held.hosts);
    return std::nullopt;
}

Task<Result<std::string>> Wallet::valueOf(std::string name, Errand& errand) {
    Result<std::string> value;
    if (auto given = callersKey(name))
        value = std::move(*given);
    else
        value = co_await m_store.valueOf(name, m_around.caller, errand);
    CO_CHECK(value);
    // A preset binds values that were never checked for a header.
    if (const auto fit = protocol::checkSecretValue(*value, protocol::ValueUse::InHeader); !fit)
        co_return fail("cannot send the secret {}: {}", name, fit.error().message);
    co_return value;
}

std::optional<std::string> Wallet::peek(const std::string& name) const {
    const auto given = callersKey(name);
    return given ? given : m_store.peek(name);
}

std::vector<Wallet::Holding> Wallet::holdings(const policy::Policy& policy) const {
    const std::vector<std::string> listed = policy.settingsFor(m_around.subject).secrets;
    std::set<std::string> held(listed.begin(), listed.end());
    if (m_around.subject.preset)
        for (const policy::ModelKey& key : m_around.subject.preset->keys)
            held.insert(key.variable);

    std::vector<Holding> holdings;
    for (const std::string& name : held) {
        const StoredSecret* stored = m_store.find(name).value_or(nullptr);
        const auto keys = modelKeysIn(name);
        // A client that finds no key offers its login.
        if (!keys.empty() && !stored && !callersKey(name)) continue;
        Holding holding{{.name = name, .placeholder = placeholderFor(name), .isModelKey = !keys.empty()}};
        if (stored) {
            holding.binding.headers = {stored->about.header};
            holding.hosts = stored->about.hosts;
            extendToAddressee(holding);
        }
        const bool takesPresetsHosts = holding.hosts.empty();
        for (const policy::ModelKey* key : keys) {
            holding.binding.headers.push_back(key->header);
            for (const std::string& written : key->hosts)
                if (const auto host = protocol::SecretHost::parse(written); host && takesPresetsHosts)
                    holding.hosts.push_back(*host);
        }
        holdings.push_back(std::move(holding));
    }
    return holdings;
}

void Wallet::extendToAddressee(Holding& holding) const {
    const auto carriers = m_addressee.headers.find(holding.binding.name);
    if (carriers == m_addressee.headers.end()) return;
    holding.binding.headers = carriers->second;
    const protocol::SecretHost& wanted = m_addressee.host;
    for (protocol::SecretHost& host : holding.hosts)
        if (protocol::isLocalHost(host.endpoint.host)) host.endpoint.host = protocol::kDesktopHost;
    // Only the secret's own binding can send it over a network in the clear.
    if (holding.hosts.empty() && (!wanted.isPlain || wanted.endpoint.host == protocol::kDesktopHost))
        holding.hosts = {wanted};
}

std::vector<const policy::ModelKey*> Wallet::modelKeysIn(const std::string& variable) const {
    std::vector<const policy::ModelKey*> keys;
    if (m_around.subject.preset)
        for (const policy::ModelKey& key : m_around.subject.preset->keys)
            if (key.variable == variable) keys.push_back(&key);
    return keys;
}

/// A preset's key from the variables that the client was wrapped with, unless a stored one takes its place.
std::optional<std::string> Wallet::callersKey(const std::string& name) const {
    const auto given = m_around.caller.find(name);
    if (given == m_around.caller.end() || modelKeysIn(name).empty() || m_store.find(name).value_or(nullptr))
        return std::nullopt;
    const std::string_view value = protocol::bareValue(given->second);
    return value.empty() ? std::nullopt : std::optional<std::string>(value);
}

} // namespace gatehouse::net

#include "broker/gateway/real_secrets.h"

#include "broker/mediation/authorizer.h"
#include "broker/net/gate.h"

#include <algorithm>

namespace gatehouse::gateway {
namespace {

struct SecretLookup {
    explicit SecretLookup(Loop& loop) : errand(loop) {}

    net::Errand errand;
    std::optional<Result<std::string>> value;
};

Task<> lookUpSecret(Call& life, net::SecretStore& store, std::string name, SecretLookup& lookup) {
    lookup.value = co_await store.valueOf(std::move(name), life.session.around.caller, lookup.errand);
    life.changed.notify();
}

/// The keyring may wait to be unlocked, which must not keep a session from ending.
Task<Result<std::string>> valueUnlessStopped(Call& life, net::SecretStore& store, std::string name) {
    Loop& loop = life.session.services.loop;
    SecretLookup lookup(loop);
    loop.spawn(lookUpSecret(life, store, std::move(name), lookup));
    while (!lookup.value) {
        if (life.stopped) lookup.errand.callOff();
        co_await life.changed.wait();
    }
    co_return std::move(*lookup.value);
}

} // namespace

Task<Result<Environment>> obtainRealSecrets(Call& life, net::Facilities& facilities,
                                            const policy::ServerSettings& server) {
    Environment variables;
    for (const auto& [variable, name] : server.realSecrets) {
        if (const auto stored = facilities.secrets.find(name); stored && !*stored)
            co_return fail("Its secret {0} has not been set. The user can do that with `gatehouse secret set "
                           "{0}`.",
                           name);
        const mediation::Need need{Capability::SecretUse, name};
        const auto ruling = co_await mediation::clear(life, need);
        CO_CHECK(ruling);
        if (!ruling->allows())
            co_return life.refuse(ruling->verdict.rule, fmt::format("It may not have the secret {}. {}", name,
                                                                    ruling->verdict.reason));
        auto value = co_await valueUnlessStopped(life, facilities.secrets, name);
        if (!value) co_return fail("Its secret {} cannot be read: {}.", name, value.error().message);
        variables[variable] = std::move(*value);
    }
    co_return variables;
}

std::string editionOfRealSecrets(const policy::Policy& policy, const policy::Subject& subject,
                                 net::Facilities& facilities, const policy::ServerSettings& server) {
    std::string editions;
    for (const auto& [variable, name] : server.realSecrets) {
        const net::StoredSecret* stored = facilities.secrets.find(name).value_or(nullptr);
        const Decision decision = policy.decide(subject, Capability::SecretUse, name, currentTime()).decision;
        editions += fmt::format("{} {}\n", stored ? stored->edition : "", nameOf(decision));
    }
    return editions;
}

Censor::Censor(const Environment& secrets) {
    constexpr std::size_t kTooLongForChance = 12;
    for (const auto& [variable, value] : secrets) {
        const std::string quoted = json::serialize(json::string_view(value));
        for (const std::string& form : {value, quoted.substr(1, quoted.size() - 2)}) {
            m_all.add(form);
            if (value.size() >= kTooLongForChance) m_long.add(form);
        }
    }
}

void Censor::clean(json::object& message) {
    constexpr auto kIdentifiers =
        names("id", "method", "protocolVersion", "supportedVersions", "nextCursor", "name", "type",
              "required", "mimeType", "uriTemplate", "resultType", "role");
    if (m_all.isEmpty()) return;
    json::object cleaned(message.size());
    for (auto& field : message) {
        clean(field.value(),
              std::ranges::count(kIdentifiers, std::string_view(field.key())) > 0 ? m_long : m_all);
        cleaned[m_long.redact(field.key())] = std::move(field.value());
    }
    message = std::move(cleaned);
}

void Censor::clean(json::value& value, net::Redactor& redactor) {
    if (json::string* text = value.if_string()) *text = redactor.redact(*text);
    if (json::object* fields = value.if_object()) clean(*fields);
    if (json::array* items = value.if_array())
        for (json::value& item : *items)
            clean(item, redactor);
}

} // namespace gatehouse::gateway

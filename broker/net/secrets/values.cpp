#include "broker/net/secrets/values.h"

namespace gatehouse::net {

using protocol::KeptIn;

SecretValues::SecretValues(Loop& loop, const protocol::Home& home, std::string folder)
    : m_loop(loop), m_home(home), m_files(std::move(folder)), m_changes(loop) {}

Task<Result<KeptIn>> SecretValues::put(StoredSecret secret, std::string value, const Environment& client) {
    const ValueId id = secret.id();
    if (secret.about.keptIn == KeptIn::Keyring) {
        const Keyring keyring(m_home, client);
        const auto stored = co_await keyring.ask(KeyringVerb::Put, id, m_changes, value);
        if (stored) co_return KeptIn::Keyring;
        // A keyring that is only locked is no reason to settle for less.
        if (stored.error().code != ENODEV)
            co_return fail("{}. With --no-keyring the value goes into an encrypted file instead",
                           stored.error().message);
    }
    const auto sealed = co_await m_loop.offload([&] { return m_files.put(id, value); });
    CO_CHECK(sealed);
    co_return KeptIn::File;
}

Task<Result<std::string>> SecretValues::get(StoredSecret secret, const Environment& client, Errand& errand) {
    std::shared_ptr<Lookup>& known = m_lookups[secret.id()];
    if (!known || known->errand.isCalledOff || (known->result && !*known->result)) {
        known = std::make_shared<Lookup>(m_loop);
        m_loop.spawn(lookUp(std::move(secret), client, known));
    }
    const std::shared_ptr<Lookup> lookup = known;
    const auto place = lookup->waiting.insert(&errand.changed);
    while (!lookup->result && !errand.isCalledOff)
        co_await errand.changed.wait();
    lookup->waiting.erase(place);
    if (lookup->result) co_return *lookup->result;
    if (lookup->waiting.empty()) lookup->errand.callOff();
    co_return Failure(Error{"the wait for it was called off", Fault::Failed, ECANCELED});
}

Task<> SecretValues::lookUp(StoredSecret secret, Environment client, std::shared_ptr<Lookup> lookup) {
    const ValueId id = secret.id();
    if (secret.about.keptIn == KeptIn::Keyring) {
        const Keyring keyring(m_home, client);
        lookup->result = co_await keyring.ask(KeyringVerb::Get, id, lookup->errand);
    } else {
        lookup->result = co_await m_loop.offload([&] { return m_files.get(id); });
    }
    for (Condition* changed : lookup->waiting)
        changed->notify();
}

std::optional<std::string> SecretValues::peek(const StoredSecret& secret) const {
    const auto found = m_lookups.find(secret.id());
    if (found == m_lookups.end()) return std::nullopt;
    const auto& result = found->second->result;
    return result && *result ? std::optional(**result) : std::nullopt;
}

Task<Result<>> SecretValues::keepOnly(ValueId id, KeptIn place, const Environment& client) {
    std::erase_if(m_lookups,
                  [&](const auto& each) { return each.first.name == id.name && each.first != id; });
    if (place == KeptIn::File) co_return co_await m_loop.offload([&] { return m_files.keepOnly(id); });
    const Keyring keyring(m_home, client);
    const auto removed = co_await keyring.ask(KeyringVerb::KeepOnly, id, m_changes);
    CO_CHECK(removed);
    co_return Result<>();
}

} // namespace gatehouse::net

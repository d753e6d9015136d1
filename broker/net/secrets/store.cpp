#include "broker/net/secrets/store.h"

#include "broker/protocol/text.h"
#include "sandbox/host/variables.h"

#include <ranges>

namespace gatehouse::net {
namespace {

constexpr std::size_t kMostSecrets = 1000;

Failure noSuchSecret(std::string_view name) {
    return badInput("there is no secret {}; `gatehouse secret list` shows those that are set", name);
}

} // namespace

SecretStore::SecretStore(mediation::Services& services)
    : m_services(services),
      m_folder(services.home.inState("secrets")),
      m_values(services.loop, services.home, m_folder),
      m_committing(services.loop) {}

Result<std::vector<protocol::Secret>> SecretStore::list() {
    m_index = TRY(loadSecretIndex(m_folder));
    std::vector<protocol::Secret> secrets;
    for (const StoredSecret& secret : *m_index | std::views::values)
        secrets.push_back(secret.about);
    return secrets;
}

Result<const StoredSecret*> SecretStore::find(const std::string& name) {
    if (!m_index) m_index = TRY(loadSecretIndex(m_folder));
    const auto found = m_index->find(name);
    return found == m_index->end() ? nullptr : &found->second;
}

Task<Result<std::string>> SecretStore::valueOf(std::string name, const Environment& client, Errand& errand) {
    const auto found = find(name);
    CO_CHECK(found);
    if (!*found) co_return noSuchSecret(name);
    const StoredSecret secret = **found;
    auto value = co_await m_values.get(secret, client, errand);
    if (const StoredSecret* now = find(name).value_or(nullptr); !now || now->edition != secret.edition)
        co_return fail("the secret {} was changed while it was being read; try again", name);
    if (!value) value.error().message.insert(0, fmt::format("cannot read the secret {}: ", name));
    co_return value;
}

std::optional<std::string> SecretStore::peek(const std::string& name) {
    const StoredSecret* secret = find(name).value_or(nullptr);
    return secret ? m_values.peek(*secret) : std::nullopt;
}

Task<Result<SecretStore::Change>> SecretStore::set(protocol::Secret secret, std::string value, Author by) {
    const auto fit = protocol::checkSecretValue(value, secret.use());
    CO_CHECK(fit);
    const auto turn = co_await claim(secret.name);
    const auto before = list();
    CO_CHECK(before);
    const auto old = std::ranges::find(*before, secret.name, &protocol::Secret::name);
    const auto named = old == before->end() ? sandbox::checkFreeForSecret(secret.name) : Result<>();
    CO_CHECK(named);
    if (old == before->end() && before->size() >= kMostSecrets)
        co_return badInput("there may be at most {} secrets; remove one first", kMostSecrets);

    StoredSecret fresh{std::move(secret), protocol::newId('e')};
    const auto place = co_await m_values.put(fresh, std::move(value), by.variables);
    CO_CHECK(place);
    fresh.about.keptIn = *place;
    fresh.about.changed = currentTime();
    const auto committed = co_await commit(Edit::Set, fresh, by.person);
    CO_CHECK(committed);

    // This also takes what a crash, or a change that failed, left behind.
    Change change{fresh.about};
    change.warning = co_await eraseOthers(fresh.id(), *place, by.variables);
    if (old != before->end() && old->keptIn != *place)
        change.warning += co_await eraseOthers(fresh.id(), old->keptIn, by.variables);
    co_return change;
}

Task<Result<SecretStore::Change>> SecretStore::remove(std::string name, Author by) {
    const auto turn = co_await claim(name);
    const auto before = list();
    CO_CHECK(before);
    const auto old = std::ranges::find(*before, name, &protocol::Secret::name);
    if (old == before->end()) co_return noSuchSecret(name);
    const StoredSecret withoutValue{*old};
    const auto committed = co_await commit(Edit::Remove, withoutValue, by.person);
    CO_CHECK(committed);
    Change change{*old};
    change.warning = co_await eraseOthers(withoutValue.id(), old->keptIn, by.variables);
    co_return change;
}

Task<Turnstile::Turn> SecretStore::claim(const std::string& name) {
    return m_claims.try_emplace(name, m_services.loop).first->second.enter();
}

Task<Result<>> SecretStore::commit(Edit edit, const StoredSecret& secret, const consent::Person& by) {
    const auto turn = co_await m_committing.enter();
    auto index = loadSecretIndex(m_folder);
    CO_CHECK(index);
    if (edit == Edit::Set)
        (*index)[secret.about.name] = secret;
    else
        index->erase(secret.about.name);

    audit::Draft event{audit::EventType::SecretChanged, toJson(secret.about)};
    event.fields.erase("changed");
    event.fields["change"] = edit == Edit::Set ? "set" : "removed";
    event.fields["user"] = by.user;
    event.fields["program"] = by.program;
    const auto recorded = co_await m_services.log.record(std::move(event));
    CO_CHECK(recorded);
    const auto saved = co_await m_services.loop.offload([&] { return saveSecretIndex(m_folder, *index); });
    CO_CHECK(saved);
    m_index = std::move(*index);
    if (onChange) onChange();
    co_return Result<>();
}

Task<std::string> SecretStore::eraseOthers(ValueId kept, protocol::KeptIn place, const Environment& client) {
    const auto erased = co_await m_values.keepOnly(kept, place, client);
    if (erased) co_return std::string();
    co_return fmt::format("An earlier value of {} is out of use, but may still be in the {}: {}.", kept.name,
                          nameOf(place), erased.error().message);
}

} // namespace gatehouse::net

#include "broker/audit/vault.h"

#include "broker/audit/keys.h"

namespace gatehouse::audit {

Vault::Vault(const protocol::Home& home, std::string_view verifierKey) {
    auto key = loadKey(home, KeyUse::Payloads);
    if (key && key->log.text() == verifierKey) m_unsealer.emplace(std::move(key->secret));
}

Vault::Opened Vault::open(Seq seq, const json::object& names, std::optional<std::string_view> sealed) {
    if (names.empty()) return {};
    if (!sealed) return {PayloadState::Missing};
    if (!m_unsealer) return {PayloadState::Locked};
    std::vector<std::string> salts;
    auto payloads = m_unsealer->open(seq, names, *sealed, &salts);
    if (!payloads) return {PayloadState::Changed};
    return {PayloadState::Intact, std::move(*payloads), std::move(salts)};
}

} // namespace gatehouse::audit

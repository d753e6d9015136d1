#include "broker/audit/vault.h"

#include "broker/audit/keys.h"

namespace gatehouse::audit {

Vault::Vault(const protocol::Home& home, std::string_view verifierKey) {
    auto key = loadKey(home, KeyUse::Payloads);
    if (key && key->log.text() == verifierKey) m_unsealer.emplace(std::move(key->secret));
}

Result<Vault::Opened> Vault::read(Database& database, const Event& event) {
    const json::object& names = objectAt(event.fields, "payloads");
    if (names.empty()) return Opened();
    Rows row = TRY(database.query("SELECT sealed FROM payloads WHERE seq = ?1", {event.seq}));
    if (!TRY(row.next())) return explainAbsence(database, event.seq);
    return open(event.seq, names, row.bytes(0));
}

Result<Vault::Opened> Vault::explainAbsence(Database& database, Seq seq) {
    // A row goes in the same commit that records it, so its erasure is in the log by now.
    if (!m_erasures.erasedBy(seq)) TRY(m_erasures.catchUp(database));
    const std::optional<Seq> erasure = m_erasures.erasedBy(seq);
    return Opened{.state = erasure ? PayloadState::Erased : PayloadState::Missing, .erasedBy = erasure};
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

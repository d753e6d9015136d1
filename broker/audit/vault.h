#pragma once

#include "broker/audit/erasure.h"
#include "broker/audit/payload.h"
#include "broker/protocol/home.h"

namespace gatehouse::audit {

/// Reads payloads, with or without their key.
class Vault {
public:
    /// The payload key in `home` is used if it is that of the log with this verifier key.
    Vault(const protocol::Home& home, std::string_view verifierKey);

    struct Opened {
        PayloadState state = PayloadState::Intact;
        std::vector<Payload> payloads;  ///< Empty unless they are intact.
        std::vector<std::string> salts; ///< One for each payload.
        std::optional<Seq> erasedBy;    ///< The `payload.erased` event, if that is their state.

        bool isDamaged() const { return state == PayloadState::Missing || state == PayloadState::Changed; }
    };

    /// Reads the event's payloads from the log, which must be the same each time.
    Result<Opened> read(Database& database, const Event& event);

    /// Of payloads that have no row, says whether they are erased or missing.
    Result<Opened> explainAbsence(Database& database, Seq seq);

    /// `names` is the event's `payloads` field, and `sealed` its row. Without one they count as missing.
    Opened open(Seq seq, const json::object& names, std::optional<std::string_view> sealed);

    bool isLocked() const { return !m_unsealer; }

private:
    std::optional<Unsealer> m_unsealer;
    ErasureMap m_erasures;
};

} // namespace gatehouse::audit

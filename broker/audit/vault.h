#pragma once

#include "broker/audit/payload.h"
#include "broker/audit/record.h"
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

        bool isDamaged() const { return state == PayloadState::Missing || state == PayloadState::Changed; }
    };

    /// `names` is the event's `payloads` field, and `sealed` its row if it has one.
    Opened open(Seq seq, const json::object& names, std::optional<std::string_view> sealed);

    bool isLocked() const { return !m_unsealer; }

private:
    std::optional<Unsealer> m_unsealer;
};

} // namespace gatehouse::audit

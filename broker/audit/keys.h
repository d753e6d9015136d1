#pragma once

#include "broker/audit/note.h"
#include "broker/protocol/home.h"

namespace gatehouse::audit {

/// Apart, so that a reviewer can be given the payload key without the power to sign.
enum class KeyUse { Signing, Payloads };

/// What a key file holds.
struct SecretKey {
    static constexpr std::size_t kBytes = 32;

    VerifierKey log; ///< Whose it is.
    std::string secret;
};

std::string keyFile(const protocol::Home& home, KeyUse use);

/// A missing file is an error with code ENOENT.
Result<SecretKey> loadKey(const protocol::Home& home, KeyUse use);
Result<> saveKey(const protocol::Home& home, KeyUse use, const SecretKey& key);

} // namespace gatehouse::audit

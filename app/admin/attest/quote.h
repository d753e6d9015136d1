#pragma once

#include "broker/attest/statement.h"

// Reads what a TPM said. Nothing here needs one. A key is a SubjectPublicKeyInfo in DER.
namespace gatehouse::app {

/// PCRs 0 to 7 of the SHA-256 bank: the firmware, its settings, the boot loader and Secure Boot.
constexpr std::size_t kBootPcrs = 8;

/// Whether that key signed it, over `digest` and the PCRs that it lists. The error is a clause.
Result<> checkQuote(const attest::Quote& quote, std::string_view key, std::string_view digest);

/// The P-256 key at that point.
std::string tpmKeyAt(std::string_view x, std::string_view y);

std::string fingerprintOf(std::string_view key);

/// The fingerprint of the key that a person names: by that, or by a file that holds the key as PEM or DER.
Result<std::string> readPinnedTpmKey(const std::string& fingerprintOrFile);

/// Writes what `tpm2_checkquote` reads.
Result<> writeQuoteFiles(const attest::Attestation& attestation, const std::string& folder);

} // namespace gatehouse::app

#pragma once

#include "broker/attest/gauge.h"
#include "broker/audit/keys.h"
#include "sandbox/os/json.h"

// The file that `gatehouse attest` writes. docs/reference/attestation.md describes it.
namespace gatehouse::attest {

constexpr std::int64_t kAttestationFormat = 1;

/// What enforces one open session.
struct LiveSession {
    std::string id;
    std::string agent;
    std::string isolation;
    Measurements measurements;

    bool operator==(const LiveSession&) const = default;
};

struct Statement {
    std::string nonce; ///< In lower-case hex.
    std::string time;
    std::string product; ///< Its version.
    std::string key;     ///< The log's verifier key.
    std::string checkpoint;
    std::string tpmKey; ///< As DER. If there is one, the statement holds only together with a quote.
    std::vector<Isolation> backends;
    Measurements measurements;
    std::vector<LiveSession> sessions;
};

/// What a TPM said, in its own encodings.
struct Quote {
    std::string message;   ///< A TPMS_ATTEST.
    std::string signature; ///< A TPMT_SIGNATURE.
    std::vector<std::string> pcrs;
};

class Attestation {
public:
    static Attestation sign(const Statement& statement, const audit::SecretKey& key);

    /// Takes it as people save it. Whether it is signed is not checked here.
    static Result<Attestation> parse(std::string_view text);
    static Result<Attestation> read(const json::object& file);

    const Statement& statement() const { return m_statement; }
    bool isSignedBy(const audit::VerifierKey& key) const;

    /// The SHA-256 of the signed bytes: a quote's qualifying data.
    std::string digest() const;

    json::object toJson() const;

    /// Indented, for a file.
    std::string text() const;

    std::optional<Quote> quote;

private:
    std::string signedBytes() const;

    json::object m_signed; ///< As it came, so that the signature covers what this version does not read.
    Statement m_statement;
    std::string m_signature;
};

/// Takes hex in either case, with or without "0x", and gives it as a statement has it.
Result<std::string> readNonce(std::string_view text);

/// Only lower-case hex, so that bytes have one spelling.
std::optional<std::string> bytesOfHex(std::string_view hex);

} // namespace gatehouse::attest

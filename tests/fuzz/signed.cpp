// The signed texts that a stranger may hand over.

#include "broker/attest/statement.h"
#include "broker/audit/note.h"
#include "tests/fuzz/target.h"

#include <sodium.h>

namespace gatehouse::fuzz {
namespace {

struct Signer {
    Signer() {
        audit::startSodium();
        crypto_sign_seed_keypair(audit::writable(key.log.publicKey), expanded.data(),
                                 audit::readable(key.secret));
    }

    audit::SecretKey key{{"example.test/log", std::string(crypto_sign_PUBLICKEYBYTES, '\0')},
                         std::string(audit::SecretKey::kBytes, 's')};
    std::array<unsigned char, crypto_sign_SECRETKEYBYTES> expanded{};
};

const Signer& seedSigner() {
    static const Signer signer;
    return signer;
}

std::string signedMessage() {
    return audit::Checkpoint{seedSigner().key.log.name, 12, audit::sha256({"root"})}.message();
}

bool runNote(std::string_view input) {
    if (const auto key = audit::VerifierKey::parse(input)) {
        expect(key->text() == input, "a key has one spelling");
        return true;
    }
    const auto note = audit::Note::parse(input);
    if (!note) return false;
    expect(note->text() == input, "a note has one spelling");
    expect(!note->isSignedBy(seedSigner().key.log) || note->message == signedMessage(),
           "only what was signed counts as signed");
    const auto checkpoint = audit::Checkpoint::parse(note->message);
    expect(!checkpoint || note->message.starts_with(checkpoint->message()), "a checkpoint has one spelling");
    return checkpoint.has_value();
}

Seeds noteSeeds() {
    const audit::VerifierKey& key = seedSigner().key.log;
    const std::string message = signedMessage();
    std::string signature(crypto_sign_BYTES, '\0');
    crypto_sign_detached(audit::writable(signature), nullptr, audit::readable(message), message.size(),
                         seedSigner().expanded.data());
    const audit::Note note{message, {{"witness.test", "another's bytes"}, {key.name, key.id() + signature}}};
    expect(note.isSignedBy(key), "the seed is signed");
    return {note.text(), key.text()};
}

const attest::Attestation& signedAttestation() {
    static const auto made =
        attest::Attestation::sign({.nonce = "c0ffee",
                                   .time = "2026-03-01T00:00:00.000Z",
                                   .key = seedSigner().key.log.text(),
                                   .checkpoint = signedMessage(),
                                   .tpmKey = "key",
                                   .backends = {Isolation::Namespace},
                                   .measurements = {{"broker", "00ff"}},
                                   .sessions = {{"s-1", "coder", "namespace", {{"policy", "ab"}}}}},
                                  seedSigner().key);
    return made;
}

bool runAttestation(std::string_view input) {
    const auto read = attest::Attestation::parse(input);
    if (!read) return false;
    expect(!read->isSignedBy(seedSigner().key.log) ||
               read->toJson().at("statement") == signedAttestation().toJson().at("statement"),
           "only what was signed counts as signed");
    const attest::Attestation again = expectValue(attest::Attestation::parse(read->text()));
    expect(again.statement().measurements == read->statement().measurements &&
               again.statement().sessions == read->statement().sessions,
           "a statement reads back as it is written");
    return true;
}

Seeds attestationSeeds() {
    attest::Attestation quoted = signedAttestation();
    quoted.quote = attest::Quote{"message", "signature", {"first", "second"}};
    expect(quoted.isSignedBy(seedSigner().key.log), "the seed is signed");
    return {quoted.text(), json::serialize(signedAttestation().toJson())};
}

} // namespace

GATEHOUSE_FUZZ("notes", runNote, noteSeeds)
GATEHOUSE_FUZZ("attestation", runAttestation, attestationSeeds)

} // namespace gatehouse::fuzz

#pragma once

#include "broker/attest/statement.h"

namespace gatehouse::app {

/// What a verifier brings.
struct Expectations {
    protocol::Home home;
    std::string nonce;
    std::optional<audit::VerifierKey> key;
    std::optional<std::string> tpmFingerprint;
    std::optional<attest::Attestation> earlier; ///< To be compared with, in this machine's place.
    bool compares = true;
};

enum class Reference { Nothing, Machine, Statement };
constexpr auto namesOf(Reference) {
    return names("nothing", "machine", "statement");
}

struct Difference {
    std::string name;
    std::string session; ///< Empty for the broker as a whole.
    std::string stated;
    std::string expected;
};

struct Appraisal {
    bool ok() const { return reason.empty(); }

    std::string reason; ///< Why it does not verify, as a clause.
    bool keyTrusted = false;
    bool tpmKeyTrusted = false;
    bool isOwn = false;      ///< This machine's log has the key that signed it.
    std::int64_t events = 0; ///< That its checkpoint covers.
    Reference comparedWith = Reference::Nothing;
    std::vector<Difference> differences;
};

/// Whether it is as its own keys signed it, whoever's they are. Gives its checkpoint.
Result<audit::Checkpoint> checkIntact(const attest::Attestation& attestation);

/// A no is an answer, not an error.
Result<Appraisal> appraise(const attest::Attestation& attestation, const Expectations& expected);

} // namespace gatehouse::app

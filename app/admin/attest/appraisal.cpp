#include "app/admin/attest/appraisal.h"

#include "app/admin/attest/quote.h"
#include "broker/audit/reader.h"
#include "broker/policy/load.h"

#include <fmt/format.h>

#include <algorithm>

namespace gatehouse::app {
namespace {

using attest::Attestation;
using attest::Measurements;
using attest::Statement;

/// The files as they are now, which is what a broker that started now would enforce.
Measurements measureThisMachine(const protocol::Home& home, const std::vector<Isolation>& backends) {
    attest::Scope scope = attest::Scope::ofInstallation();
    for (const Isolation level : backends)
        scope = scope.withEngine(level);
    Measurements found = attest::Gauge(home, protocol::programPath(protocol::Program::Broker)).measure(scope);
    const auto sources = policy::readSources(home);
    found.merge(sources ? attest::measurePolicy(*sources) : attest::measurePolicy(nullptr));
    return found;
}

/// Each session counts too, since it may still run on a program that has been replaced.
std::vector<Difference> differencesFrom(const Statement& statement, const Measurements& expected) {
    std::vector<Difference> differences;
    const auto compare = [&](const std::string& name, const std::string& hash, const std::string& session) {
        const auto found = expected.find(name);
        const std::string wanted = found == expected.end() ? attest::kAbsent : found->second;
        if (hash != wanted || hash == attest::kUnknown) differences.push_back({name, session, hash, wanted});
    };
    for (const auto& [name, hash] : statement.measurements)
        compare(name, hash, "");
    for (const auto& [name, hash] : expected) {
        // Which back ends a statement covers depends on what is running.
        const auto level = fromName<Isolation>(name.substr(0, name.find('.')));
        if (!statement.measurements.contains(name) &&
            (!level || std::ranges::count(statement.backends, *level) > 0))
            compare(name, attest::kAbsent, "");
    }
    for (const attest::LiveSession& session : statement.sessions)
        for (const auto& [name, hash] : session.measurements)
            if (const auto whole = statement.measurements.find(name);
                whole == statement.measurements.end() || whole->second != hash)
                compare(name, hash, session.id);
    return differences;
}

/// Another machine boots differently, so only one TPM's quotes are compared.
void compareBoots(const Attestation& now, const Attestation& earlier, std::vector<Difference>& differences) {
    if (!now.quote || now.statement().tpmKey != earlier.statement().tpmKey) return;
    for (std::size_t index = 0; index < kBootPcrs; ++index)
        if (now.quote->pcrs[index] != earlier.quote->pcrs[index])
            differences.push_back({fmt::format("pcr.{}", index), "", audit::toHex(now.quote->pcrs[index]),
                                   audit::toHex(earlier.quote->pcrs[index])});
}

std::string differencesInWords(const Appraisal& appraisal) {
    std::vector<std::string> names;
    names.reserve(appraisal.differences.size());
    for (const Difference& difference : appraisal.differences)
        names.push_back(difference.session.empty()
                            ? difference.name
                            : fmt::format("{} in session {}", difference.name, difference.session));
    return fmt::format("it differs from {} in: {}",
                       appraisal.comparedWith == Reference::Machine ? "this machine as it is now"
                                                                    : "the expected statement",
                       fmt::join(names, ", "));
}

Result<> checkOrigin(const Attestation& attestation, const Expectations& expected,
                     const std::optional<std::string>& ownKey, Appraisal& appraisal) {
    const Statement& statement = attestation.statement();
    appraisal.events = TRY(checkIntact(attestation)).size;
    if (expected.key && expected.key->text() != statement.key)
        return refuse("it is signed by another key than the one you gave");
    appraisal.keyTrusted = expected.key.has_value();
    appraisal.isOwn = ownKey == statement.key;
    // Otherwise anyone could edit this machine's statement, sign it anew, and so escape the comparison.
    if (ownKey && !appraisal.isOwn && !expected.key)
        return refuse("it is not signed by this machine's log; if it comes from another, give that one's key "
                      "with --key");
    if (expected.tpmFingerprint && !attestation.quote) return refuse("it has no TPM quote");
    if (expected.tpmFingerprint && expected.tpmFingerprint != fingerprintOf(statement.tpmKey))
        return refuse("it is quoted by another TPM key than the one you gave");
    appraisal.tpmKeyTrusted = expected.tpmFingerprint.has_value();
    if (statement.nonce != expected.nonce) return refuse("it answers another nonce than the one you gave");
    return {};
}

} // namespace

Result<audit::Checkpoint> checkIntact(const Attestation& attestation) {
    const Statement& statement = attestation.statement();
    const auto key = audit::VerifierKey::parse(statement.key);
    if (!key || !attestation.isSignedBy(*key))
        return refuse("its signature does not match, so it was changed after it was signed");
    const auto checkpoint = audit::SignedCheckpoint::parse(statement.checkpoint);
    if (!checkpoint || !checkpoint->isFrom(*key)) return refuse("its checkpoint is not signed by its key");
    if (!attestation.quote && !statement.tpmKey.empty()) return refuse("its TPM quote has been taken out");
    if (attestation.quote) TRY(checkQuote(*attestation.quote, statement.tpmKey, attestation.digest()));
    return checkpoint->checkpoint;
}

Result<Appraisal> appraise(const Attestation& attestation, const Expectations& expected) {
    const std::optional<std::string> ownKey = TRY(audit::Reader(expected.home).verifierKey());
    const Statement& statement = attestation.statement();
    Appraisal appraisal;
    if (const auto genuine = checkOrigin(attestation, expected, ownKey, appraisal); !genuine) {
        appraisal.reason = genuine.error().message;
    } else if (expected.earlier) {
        appraisal.comparedWith = Reference::Statement;
        appraisal.differences = differencesFrom(statement, expected.earlier->statement().measurements);
        compareBoots(attestation, *expected.earlier, appraisal.differences);
    } else if (expected.compares && appraisal.isOwn) {
        appraisal.comparedWith = Reference::Machine;
        appraisal.differences =
            differencesFrom(statement, measureThisMachine(expected.home, statement.backends));
    }
    if (!appraisal.differences.empty()) appraisal.reason = differencesInWords(appraisal);
    return appraisal;
}

} // namespace gatehouse::app

#include "app/admin/attest/appraisal.h"
#include "app/admin/attest/commands.h"
#include "app/admin/attest/quote.h"
#include "app/admin/log/evidence.h"
#include "app/shared/output.h"
#include "broker/protocol/text.h"
#include "sandbox/os/files.h"

namespace gatehouse::app {
namespace {

Result<std::string> readStatementFile(const std::string& file) {
    constexpr std::size_t kLargestStatement = 64 << 20;
    auto text = file == "-" ? readAll(STDIN_FILENO, kLargestStatement) : readFile(file, kLargestStatement);
    if (!text) return badInput("{}", text.error().message);
    return text;
}

Result<attest::Attestation> readEarlierStatement(const std::string& file) {
    auto earlier = attest::Attestation::parse(TRY(readStatementFile(file)));
    const auto intact = earlier ? checkIntact(*earlier) : Failure(earlier.error());
    if (!intact) return badInput("{} cannot serve for --expect: {}", file, intact.error().message);
    return earlier;
}

Result<Expectations> readExpectations(const Invocation& given) {
    Expectations expected{.home = given.home, .compares = !given.has("--no-compare")};
    expected.nonce = TRY(givenNonce(given));
    if (const auto kept = given.text("--key")) {
        const auto key = audit::VerifierKey::parse(TRY(readKeptKey(*kept)));
        if (!key) return badInput("--key is no verifier key: {}", key.error().message);
        expected.key = *key;
    }
    if (const auto key = given.text("--tpm-key")) expected.tpmFingerprint = TRY(readPinnedTpmKey(*key));
    if (const auto file = given.text("--expect")) {
        if (!expected.compares) return badInput("give --expect or --no-compare, not both");
        expected.earlier = TRY(readEarlierStatement(*file));
    }
    return expected;
}

json::object appraisalAsJson(const Appraisal& appraisal, const attest::Attestation* attestation) {
    json::array differences;
    for (const Difference& difference : appraisal.differences)
        differences.push_back(json::object{
            {"name", difference.name},
            {"session", difference.session.empty() ? json::value() : json::value(difference.session)},
            {"stated", difference.stated},
            {"expected", difference.expected}});
    const bool isQuoted = attestation && attestation->quote;
    return {
        {"ok", appraisal.ok()},
        {"reason", appraisal.ok() ? json::value() : json::value(appraisal.reason)},
        {"key_trusted", appraisal.keyTrusted},
        {"tpm", isQuoted},
        {"tpm_key", isQuoted ? json::value(fingerprintOf(attestation->statement().tpmKey)) : json::value()},
        {"tpm_key_trusted", appraisal.tpmKeyTrusted},
        {"events", appraisal.events},
        {"compared_with", nameOf(appraisal.comparedWith)},
        {"differences", std::move(differences)}};
}

void printRejection(const Appraisal& appraisal) {
    fmt::print("The statement does NOT verify: {}.\n", protocol::printable(appraisal.reason));
    for (const Difference& difference : appraisal.differences)
        fmt::print("  {}\n    stated    {}\n    expected  {}\n", protocol::printable(difference.name),
                   protocol::printable(difference.stated), protocol::printable(difference.expected));
}

std::string_view comparisonInWords(Reference reference) {
    switch (reference) {
    case Reference::Nothing:
        return "NOT COMPARED; check those below, or give an earlier statement with --expect";
    case Reference::Machine: return "those of this machine's present policy and programs";
    case Reference::Statement: return "those of the expected statement";
    }
    std::unreachable();
}

/// A pass also says what it does not prove.
void printAcceptance(const Appraisal& appraisal, const attest::Attestation& attestation) {
    const attest::Statement& statement = attestation.statement();
    const char* key = appraisal.keyTrusted ? "the one you gave"
                      : appraisal.isOwn
                          ? "this machine's log's own; give a copy kept elsewhere with --key"
                          : "its own, so anyone could have made it; give the log's key with --key";
    const char* tpm =
        !attestation.quote ? "no quote, so nothing ties it to a machine"
        : appraisal.tpmKeyTrusted
            ? "quoted by the key you gave"
            : "quoted by its own key, which need not be a TPM's; give the machine's with --tpm-key";
    fmt::print("The statement verifies.\n  Made      {}, by Gatehouse {}\n  Log       {}\n  Key       {}\n"
               "  TPM       {}\n  Hashes    {}\n\n",
               protocol::printable(statement.time), protocol::printable(statement.product),
               counted(appraisal.events, "event"), key, tpm, comparisonInWords(appraisal.comparedWith));

    std::vector<std::vector<std::string>> rows{{"MEASURED", "SHA-256"}};
    for (const auto& [name, hash] : statement.measurements)
        rows.push_back({name, hash});
    for (const attest::LiveSession& session : statement.sessions) {
        rows.push_back({session.id, fmt::format("{}, isolation {}", session.agent, session.isolation)});
        for (const auto& [name, hash] : session.measurements)
            if (!statement.measurements.contains(name) || statement.measurements.at(name) != hash)
                rows.push_back({"  " + name, hash});
    }
    printTable(rows);
}

} // namespace

Result<> verifyAttestation(const Invocation& given) {
    const Expectations expected = TRY(readExpectations(given));
    const auto attestation =
        attest::Attestation::parse(TRY(readStatementFile(given.text("FILE").value_or(""))));
    Appraisal appraisal;
    if (attestation)
        appraisal = TRY(appraise(*attestation, expected));
    else
        appraisal.reason = attestation.error().message;

    if (const auto folder = given.text("--tpm-files"); folder && appraisal.ok())
        TRY(writeQuoteFiles(*attestation, *folder));
    if (given.has("--json"))
        printJson(appraisalAsJson(appraisal, attestation ? &*attestation : nullptr));
    else if (appraisal.ok())
        printAcceptance(appraisal, *attestation);
    else
        printRejection(appraisal);
    return appraisal.ok() ? Result<>() : refuse("");
}

} // namespace gatehouse::app

#include "app/admin/attest/commands.h"

#include "app/admin/attest/quote.h"
#include "app/admin/attest/tpm.h"
#include "app/shared/output.h"
#include "broker/audit/export/destination.h"
#include "broker/protocol/client.h"
#include "broker/protocol/text.h"
#include "sandbox/os/paths.h"

#include <filesystem>

namespace gatehouse::app {
namespace {

constexpr const char* kTpmDevice = "/dev/tpmrm0";

/// An empty one would let the library try whatever it knows, so it counts as not given.
std::optional<std::string> namedTcti(const Invocation& given) {
    if (auto tcti = given.text("--tcti"); tcti && !tcti->empty()) return tcti;
    for (const char* variable : {"GATEHOUSE_TCTI", "TPM2TOOLS_TCTI"})
        if (const char* tcti = std::getenv(variable); tcti && *tcti) return tcti;
    return std::nullopt;
}

Result<std::unique_ptr<Tpm>> openMachinesTpm() {
    if (::access(kTpmDevice, R_OK | W_OK) == 0) return Tpm::open(fmt::format("device:{}", kTpmDevice));
    if (errno == ENOENT) return fail("this machine has no {}", kTpmDevice);
    return fail("you may not open {}; its group, usually tss, may", kTpmDevice);
}

/// Null if the statement is to go without a quote. A TPM that was named must work.
Result<std::unique_ptr<Tpm>> chooseTpm(const Invocation& given) {
    const auto tcti = namedTcti(given);
    if (tcti && tcti != "none") return Tpm::open(*tcti);
    auto tpm = tcti ? fail(R"(the TCTI is "none")") : openMachinesTpm();
    if (tpm) return tpm;
    if (given.has("--require-tpm") || given.has("--tpm-files"))
        return refuse("there is no TPM to quote with: {}", tpm.error().message);
    printNotice(fmt::format("no TPM is used, so only the log's key signs this: {}", tpm.error().message));
    return nullptr;
}

Result<attest::Attestation> askForAttestation(const protocol::Home& home, const std::string& nonce,
                                              const Tpm* tpm) {
    protocol::Client broker(TRY(protocol::connectOrStartBroker(home, protocol::Door::Control)));
    json::object request{{"nonce", nonce}};
    if (tpm) request["tpm_key"] = audit::toHex(tpm->key());
    const json::value answer = TRY(broker.ask(protocol::ControlVerb::Attest, std::move(request)));
    attest::Attestation attestation = TRY(attest::Attestation::read(answer.as_object()));
    if (tpm) attestation.quote = TRY(tpm->quote(attestation.digest()));
    return attestation;
}

Result<> saveAttestation(const attest::Attestation& attestation, const std::string& file) {
    if (file.empty()) return badInput("--output needs a file's name");
    std::error_code ignored;
    const auto destination =
        TRY(audit::Destination::open(normalPath(file, std::filesystem::current_path(ignored).native())));
    TRY(destination->write(attestation.text()));
    return destination->finish();
}

Result<> makeAttestation(const Invocation& given) {
    const std::string nonce = TRY(givenNonce(given));
    const std::unique_ptr<Tpm> tpm = TRY(chooseTpm(given));
    const attest::Attestation attestation = TRY(askForAttestation(given.home, nonce, tpm.get()));
    if (const auto folder = given.text("--tpm-files")) TRY(writeQuoteFiles(attestation, *folder));

    const std::string file = given.text("--output").value_or("-");
    if (file != "-") TRY(saveAttestation(attestation, file));
    if (given.has("--json"))
        printJson(attestation.toJson());
    else if (file == "-")
        fmt::print("{}", attestation.text());
    else
        fmt::print("Wrote {}.\n  Key      {}\n  TPM key  {}\n", protocol::printable(file),
                   attestation.statement().key, tpm ? fingerprintOf(tpm->key()) : "none");
    return {};
}

} // namespace

Result<std::string> givenNonce(const Invocation& given) {
    if (const auto nonce = given.text("--nonce")) return attest::readNonce(*nonce);
    return badInput("--nonce is required; the verifier chooses it, as with `openssl rand -hex 32`");
}

void addAttestCommands(Command& program) {
    constexpr const char* kFilesHelp = "Write the quote to this folder, as tpm2_checkquote reads it";
    Command& attest = program.add("attest", "Sign a statement of what is running, or check one");
    attest.option("--nonce", "HEX", "The verifier's challenge, which shows that the statement is fresh")
        .option("-o,--output", "FILE", "Write it here instead of to stdout")
        .option("--tcti", "TCTI", "The TPM to use, such as swtpm:path=SOCKET, or none")
        .flag("--require-tpm", "Fail if there is no TPM")
        .option("--tpm-files", "DIR", kFilesHelp)
        .json()
        .footer("Without --tcti, the TPM is that of GATEHOUSE_TCTI, of TPM2TOOLS_TCTI, or /dev/tpmrm0.")
        .runs(makeAttestation);
    attest.add("verify", "Check a statement, and compare it with what is expected")
        .argument("FILE", "What `gatehouse attest` wrote, or - for stdin")
        .option("--nonce", "HEX", "The challenge that it must answer")
        .option("--key", "KEY", "The verifier key that must have signed it, or a file that holds that key")
        .option("--tpm-key", "KEY", "The TPM key that must have quoted it: its fingerprint, or its PEM file")
        .option("--expect", "FILE", "An earlier statement whose hashes it must have")
        .flag("--no-compare", "Check only its signatures and nonce")
        .option("--tpm-files", "DIR", kFilesHelp)
        .json()
        .footer(
            "On the machine that made it, it must match the present policy and programs. Exits with 1 if it "
            "does not verify.")
        .runs(verifyAttestation);
}

} // namespace gatehouse::app

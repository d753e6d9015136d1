#include "broker/attest/statement.h"
#include "broker/audit/signer.h"
#include "broker/protocol/text.h"
#include "tests/broker/attest/attest_bed.h"
#include "tests/support/scenes.h"

#include <QStandardPaths>
#include <rapidcheck.h>

/// A no has status 1 and names its cause.
#define VERIFY_REJECTED(command, cause)                                                                      \
    do {                                                                                                     \
        const CommandResult rejection = command;                                                             \
        VERIFY_CONTAINS(rejection.out + rejection.err, cause);                                               \
        QCOMPARE(rejection.status, 1);                                                                       \
    } while (false)

#define VERIFY_ACCEPTED(command, remark)                                                                     \
    do {                                                                                                     \
        const CommandResult& acceptance = command;                                                           \
        VERIFY_CONTAINS(acceptance.out + acceptance.err, remark);                                            \
        QCOMPARE(acceptance.status, 0);                                                                      \
    } while (false)

namespace gatehouse::test {

class AttestTest : public QObject {
    Q_OBJECT

    static audit::SecretKey strangersKey() {
        const std::string seed(audit::SecretKey::kBytes, 'k');
        return {audit::Signer("stranger", seed).key(), seed};
    }

    static bool has(const char* program) { return !QStandardPaths::findExecutable(program).isEmpty(); }

private slots:
    void aSessionsRecordFollowsWhatEnforcesIt() {
        AttestBed bed;
        bed.copyInstallation();
        const std::string first = "version = 1\n";
        bed.writePolicy(first);
        McpClient client(bed, {.program = {bed.commandLine, "mcp"}});
        QVERIFY(!bed.finishOf(client.run("true")).contains("remeasured"));
        const auto measured = textMapAt(bed.eventsOfType("session.started").at(0), "measurements");
        QCOMPARE(measured.at("policy"), sha256Of(first));
        for (const std::string name : {"broker", "worker", "files"})
            QCOMPARE(measured.at(name), sha256OfFile(bed.path("copy/libexec/gatehouse/gatehouse-" + name)));
        const auto filter =
            std::ranges::find_if(measured, [](auto& one) { return one.first.starts_with("seccomp."); });
        QVERIFY(filter != measured.end() && filter->second.size() == 64);
        const std::string before = bed.attest("before");
        VERIFY_ACCEPTED(bed.verify(before), "default, isolation namespace");

        // The session goes on with the worker that it has, and both the record and a statement say so.
        const std::string worker = bed.replaceProgram("worker");
        VERIFY_REJECTED(bed.verify(before), "in: worker");
        QVERIFY(!bed.finishOf(client.run("true")).contains("remeasured"));
        VERIFY_REJECTED(bed.verify(bed.attest("stale")), "in: worker in session s-");

        const std::string second = first + "[audit]\nwatch = ['**/*.csv']\n";
        bed.writePolicy(second);
        const json::object changes = objectAt(bed.finishOf(client.run("true")), "remeasured");
        QCOMPARE(textAt(changes, "policy"), sha256Of(second));
        QCOMPARE(textAt(changes, "worker"), sha256OfFile(worker));
        QVERIFY(changes.at(filter->first).is_null());
        QVERIFY(textAt(changes, "seccomp.all").size() == 64 &&
                textAt(changes, "seccomp.all") != filter->second);
        QVERIFY(!changes.contains("files"));
        VERIFY_ACCEPTED(bed.verify(bed.attest("after")), "verifies");
        VERIFY_REJECTED(bed.verify(bed.path("after"), {"--expect", before}), "in: policy, worker");

        // The broker speaks of the program that runs, not of the file that now has its name.
        bed.replaceProgram("broker");
        VERIFY_REJECTED(bed.verify(bed.attest("upgraded")), "in: broker");
        VERIFY_CONTAINS(bed.read("upgraded"), measured.at("broker"));
    }

    void aCallThatSpansAChangeNamesBothPolicies() {
        const AttestBed bed;
        bed.writePolicy("version = 1\n");
        McpClient client(bed);
        const auto call = client.start(
            "request_access",
            {{"capability", "fs.read"}, {"target", bed.folder("home/notes")}, {"reason", "to read"}});
        const std::string request = bed.awaitRequest().id;
        bed.writePolicy("version = 1 # later\n");
        QCOMPARE(bed.gatehouse({"consent", "deny", request}).status, 0);
        const json::object changes = objectAt(bed.finishOf(client.finish(call)), "remeasured");
        QCOMPARE(textAt(changes, "policy.at_start"), sha256Of("version = 1\n"));
        QCOMPARE(textAt(changes, "policy"), sha256Of("version = 1 # later\n"));
    }

    void aBackgroundCommandKeepsTheWallsThatItBeganWith() {
        AttestBed bed;
        bed.copyInstallation();
        bed.writePolicy("version = 1\n");
        McpClient client(bed, {.program = {bed.commandLine, "mcp"}});
        const std::string call = startReady(client, "echo ready; sleep 50");
        bed.replaceProgram("worker");
        bed.writePolicy("version = 1 # later\n");
        QVERIFY(objectAt(bed.finishOf(client.run("true")), "remeasured").contains("worker"));
        VERIFY_REJECTED(bed.verify(bed.attest("stale")), "in: worker in session s-");

        client.call("stop_process", {{"call", call}});
        const auto finished = [&] { return bed.events({"--call", call, "--type", "call.finished"}); };
        QVERIFY(eventually([&] { return !finished().empty(); }));
        const json::object changes = objectAt(finished().at(0), "remeasured");
        QCOMPARE(textAt(changes, "policy.at_start"), sha256Of("version = 1\n"));
        QVERIFY(!changes.contains("worker"));
        VERIFY_ACCEPTED(bed.verify(bed.attest("fresh")), "verifies");
    }

    void aWrongNonceOrAChangedPolicyFails() {
        const AttestBed bed;
        const CommandResult made = bed.command({"attest", "--nonce", "0x00C0FFEE"});
        VERIFY_ACCEPTED(made, "no TPM is used");
        VERIFY_REJECTED(bed.command({"attest", "--nonce", kNonce, "--require-tpm"}), "no TPM");
        QCOMPARE(bed.gatehouse({"stop"}).status, 0);

        const std::string saved = QByteArray::fromStdString(made.out).replace("\n", "\r\n").toStdString();
        const std::string file = bed.write("état 1.json", "\xef\xbb\xbf" + saved);
        VERIFY_ACCEPTED(bed.verify(file), "this machine's present policy");
        VERIFY_REJECTED(bed.command({"attest", "verify", file, "--nonce", "00c0ffef"}), "another nonce");
        VERIFY_REJECTED(bed.verify(file, {"--tpm-key", std::string(64, 'a')}), "no TPM quote");
        bed.writePolicy("version = 1\n");
        VERIFY_REJECTED(bed.verify(file), "in: policy");
        const json::object answer = must(parseObject(bed.verify(file, {"--json"}).out));
        QCOMPARE(textAt(arrayAt(answer, "differences").at(0).as_object(), "expected"),
                 sha256Of("version = 1\n"));
        VERIFY_ACCEPTED(bed.verify(file, {"--no-compare"}), "NOT COMPARED");
        QVERIFY(!bed.brokerId());
    }

    void anotherMachineIsToldWhatItMustBring() {
        const AttestBed bed;
        bed.writePolicy("version = 1\n");
        const std::string file = bed.attest("statement");
        const std::string key = bed.write("key", bed.gatehouse({"key"}).out);
        const AttestBed verifier;
        VERIFY_ACCEPTED(verifier.verify(file), "anyone could have made it");
        VERIFY_ACCEPTED(verifier.verify(file, {"--key", key}), "NOT COMPARED");
        VERIFY_ACCEPTED(verifier.verify(file, {"--key", key, "--expect", file}),
                        "those of the expected statement");
        VERIFY_REJECTED(verifier.verify(file, {"--key", strangersKey().log.text()}), "another key");

        // Whoever edits a statement can sign it with a key of their own.
        attest::Statement forged = must(attest::Attestation::parse(bed.read("statement"))).statement();
        forged.key = strangersKey().log.text();
        forged.checkpoint = audit::Signer("stranger", strangersKey().secret).sign({});
        const std::string forgery =
            bed.write("forgery", attest::Attestation::sign(forged, strangersKey()).text());
        VERIFY_REJECTED(bed.verify(forgery), "not signed by this machine's log");

        forged.measurements.erase("policy");
        const std::string partial =
            bed.write("partial", attest::Attestation::sign(forged, strangersKey()).text());
        VERIFY_REJECTED(verifier.verify(partial, {"--expect", file}), "in: policy");
    }

    void thePageIsEnoughToCheckTheSignature() {
        if (!has("python3") || !has("openssl")) QSKIP("it needs python3 and openssl");
        const AttestBed bed;
        const McpClient client(bed, {.agent = "é \"agent\\"});
        bed.attest("statement");
        bed.write("split.py", "import base64, json\n"
                              "file = json.load(open('statement'))\n"
                              "text = json.dumps(file['statement'], sort_keys=True, separators=(',', ':'), "
                              "ensure_ascii=False)\n"
                              "open('signed', 'wb').write(b'gatehouse attestation v1\\n' + text.encode())\n"
                              "open('signature', 'wb').write(bytes.fromhex(file['signature']))\n"
                              "key = base64.b64decode(file['statement']['key'].split('+', 2)[2])[1:]\n"
                              "open('key', 'wb').write(bytes.fromhex('302a300506032b6570032100') + key)\n");
        VERIFY_ACCEPTED(
            bed.shell("python3 split.py && openssl pkeyutl -verify -pubin -keyform DER -inkey key "
                      "-rawin -in signed -sigfile signature"),
            "Verified");
        QVERIFY(!audit::Checkpoint::parse(bed.read("signed")));
    }

    void noEditKeepsItsSignature() {
        const audit::SecretKey key = strangersKey();
        const attest::Statement statement{.nonce = kNonce,
                                          .key = key.log.text(),
                                          .measurements = {{"policy", sha256Of("")}},
                                          .sessions = {{"s-1", "a:\"b", "gvisor", {{"worker", "none"}}}}};
        const std::string text = json::serialize(attest::Attestation::sign(statement, key).toJson());
        const auto holds = [&](const std::string& file) {
            const auto read = attest::Attestation::parse(file);
            return read && read->isSignedBy(key.log);
        };
        QVERIFY(holds(text));
        QVERIFY(rc::check([&](char byte) {
            std::string edited = text;
            char& place = edited[*rc::gen::resize(100, rc::gen::inRange<std::size_t>(0, text.size()))];
            RC_PRE(std::exchange(place, byte) != byte);
            RC_ASSERT_FALSE(holds(edited));
        }));
        QVERIFY(!holds("{\"statement\":{\"nonce\":\"ff\"}," + text.substr(1)));
        QVERIFY(!holds("{\"approved\":true," + text.substr(1)));
        VERIFY_CONTAINS(attest::Attestation::parse("{\"version\":2}").error().message, "use a newer one");
    }

    void aTpmQuotesTheStatement() {
        if (!has("swtpm") || !has("tpm2_checkquote")) QSKIP("it needs swtpm and tpm2-tools");
        AttestBed bed;
        std::optional<SoftwareTpm> tpm(std::in_place, bed, "tpm");
        bed.environment["GATEHOUSE_TCTI"] = tpm->tcti();
        const std::string first = bed.attest("first", {"--require-tpm", "--tpm-files", bed.path("quote")});
        const std::string key = bed.path("quote/ak.pem");
        const std::string check =
            "cd quote && tpm2_checkquote -u ak.pem -m quote.msg -s quote.sig -f quote.pcrs -q ";
        VERIFY_ACCEPTED(bed.shell(check + "qualifying.bin"), "sha256");
        QVERIFY(bed.shell(check + kNonce).status != 0);
        VERIFY_ACCEPTED(bed.verify(first), "need not be a TPM's");

        // The key outlasts a restart, and takes up none of the TPM's three slots.
        tpm.emplace(bed, "tpm");
        for (int round = 0; round < 3; ++round)
            bed.attest("second");
        VERIFY_ACCEPTED(bed.verify(bed.attest("second"), {"--tpm-key", key, "--expect", first}),
                        "key you gave");
        const auto second = must(attest::Attestation::parse(bed.read("second")));
        const auto verifyWith = [&](std::optional<attest::Quote> quote) {
            attest::Attestation edited = second;
            edited.quote = std::move(quote);
            return bed.verify(bed.write("edited", edited.text()));
        };
        VERIFY_REJECTED(verifyWith(std::nullopt), "taken out");
        VERIFY_REJECTED(verifyWith(must(attest::Attestation::parse(bed.read("first"))).quote),
                        "another statement");
        attest::Quote quote = *second.quote;
        quote.pcrs[7][0] ^= 1;
        VERIFY_REJECTED(verifyWith(quote), "PCRs are not those");
        quote.message.back() ^= 1;
        VERIFY_REJECTED(verifyWith(quote), "not signed by the statement's TPM key");

        QCOMPARE(bed.shell(fmt::format("tpm2_pcrextend -T {} 4:sha256={}", protocol::shellLine({tpm->tcti()}),
                                       sha256Of("")))
                     .status,
                 0);
        VERIFY_REJECTED(bed.verify(bed.attest("booted"), {"--expect", first}), "in: pcr.4");

        const SoftwareTpm other(bed, "other");
        VERIFY_REJECTED(bed.verify(bed.attest("other.json", {"--tcti", other.tcti()}), {"--tpm-key", key}),
                        "another TPM key");
        tpm.reset();
        VERIFY_CONTAINS(bed.command({"attest", "--nonce", kNonce}).err, "cannot reach the TPM");
        VERIFY_REJECTED(bed.command({"attest", "verify", first, "--nonce", "01"}), "another nonce");
        VERIFY_ACCEPTED(bed.verify(first, {"--tpm-key", key}), "verifies");
        bed.writePolicy("version = 1\n");
        VERIFY_REJECTED(bed.verify(first, {"--tpm-key", key}), "in: policy");
    }
};

GATEHOUSE_TEST(AttestTest)

} // namespace gatehouse::test

#include "attest_test.moc"

#include "app/admin/log/commands.h"
#include "app/admin/log/evidence.h"
#include "app/admin/log/printing.h"
#include "app/admin/log/wording.h"
#include "app/shared/hints.h"
#include "app/shared/output.h"
#include "broker/audit/export/bundle_anchors.h"
#include "broker/audit/note.h"
#include "broker/audit/reader.h"
#include "broker/protocol/text.h"

#include <unistd.h>

namespace gatehouse::app {
namespace {

constexpr audit::Seq kEventsWorthProgress = 200'000;

void showProgress(audit::Seq done, audit::Seq total) {
    if (total >= kEventsWorthProgress) fmt::print(stderr, "Checking: {}%\r", done * 100 / total);
}

Result<audit::VerifyOptions> readVerifyOptions(const Invocation& given) {
    audit::VerifyOptions options;
    if (const auto key = given.text("--key")) options.key = TRY(readKeptKey(*key));
    return options;
}

Result<audit::AnchoredVerification> verifyAsAsked(const Invocation& given) {
    audit::VerifyOptions options = TRY(readVerifyOptions(given));
    if (::isatty(STDERR_FILENO)) options.progress = showProgress;
    auto result = audit::verifyAgainst(given.home, given.texts("--checkpoint"), options);
    if (options.progress) fmt::print(stderr, "{:16}\r", "");
    return result;
}

json::object verdictAsJson(const audit::Verification& verdict) {
    return {{"ok", verdict.ok},
            {"events", verdict.events},
            {"first_bad", verdict.firstBad ? json::value(*verdict.firstBad) : json::value()},
            {"anchored", verdict.anchored},
            {"key_trusted", verdict.keyTrusted},
            {"payloads_checked", verdict.payloadsChecked},
            {"erased", verdict.erased},
            {"reason", verdict.ok ? json::value() : json::value(verdict.reason)}};
}

std::string matchInWords(const audit::Verification& verdict) {
    return verdict.erased == 0 ? "all match" : "all match that are not erased";
}

std::string erasedLine(const audit::Verification& verdict) {
    if (verdict.erased == 0 || !verdict.lastErasure) return {};
    return fmt::format("  Erased    the payloads of {}, most recently {}\n", counted(verdict.erased, "event"),
                       describeErasure(*verdict.lastErasure));
}

/// A pass also says what it does not prove.
std::string verdictInWords(const audit::Verification& verdict) {
    if (!verdict.ok)
        return fmt::format("The log does NOT verify. {}\n{}", protocol::printable(verdict.reason),
                           verdict.firstBad ? fmt::format("First bad event: #{}\n", *verdict.firstBad) : "");
    if (verdict.events == 0) return "Nothing is recorded yet.\n";

    const std::string anchor =
        verdict.anchored == 0
            ? "none, so a rollback or a rewrite with the key would not show; give a kept --checkpoint"
        : verdict.anchored == verdict.events
            ? "outside checkpoints cover every event"
            : fmt::format("outside checkpoints cover the first {}", counted(verdict.anchored, "event"));
    return fmt::format("The log verifies: {}.\n  Key       {}\n  Anchor    {}\n  Payloads  {}\n",
                       counted(verdict.events, "event"),
                       verdict.keyTrusted ? "the one you gave"
                                          : "the log's own; give a copy kept elsewhere with --key",
                       anchor,
                       verdict.payloadsChecked ? matchInWords(verdict)
                                               : "not checked, for want of audit.payload-key") +
           erasedLine(verdict);
}

std::string scopeInWords(const audit::BundleVerification& bundle) {
    if (bundle.scope == audit::BundleScope::Full) return "the whole log, up to its checkpoint";
    if (bundle.scope == audit::BundleScope::Filtered)
        return fmt::format("PARTIAL: chosen from {}; nothing shows what was left out",
                           counted(bundle.logSize, "event"));
    return fmt::format("PARTIAL: no gap from {} until {}",
                       bundle.since ? formatTime(*bundle.since) : "the log's start",
                       bundle.until && !bundle.reachesEnd ? formatTime(*bundle.until)
                                                          : fmt::format("its checkpoint, which covers {}",
                                                                        counted(bundle.logSize, "event")));
}

std::string bundleInWords(const audit::BundleVerification& bundle) {
    const audit::Verification& verdict = bundle.verdict;
    if (!verdict.ok)
        return fmt::format("The bundle does NOT verify. {}\n{}", protocol::printable(verdict.reason),
                           verdict.firstBad ? fmt::format("First bad event: #{}\n", *verdict.firstBad) : "");
    return fmt::format(
               "The bundle verifies: {}.\n  Scope     {}\n  Key       {}\n  Anchor    {}\n  Payloads  {}\n",
               counted(verdict.events, "event"), scopeInWords(bundle),
               verdict.keyTrusted ? "the one you gave"
                                  : "its own, so anyone could have made it; give the log's key with --key",
               verdict.anchored == 0 ? "none"
                                     : "outside checkpoints cover " + counted(verdict.anchored, "event"),
               verdict.payloadsChecked ? matchInWords(verdict) : "left out") +
           erasedLine(verdict);
}

json::object bundleAsJson(const audit::BundleVerification& bundle) {
    const auto timeOrNull = [](std::optional<Time> time) {
        return time ? json::value(formatTime(*time)) : json::value();
    };
    json::object fields = verdictAsJson(bundle.verdict);
    fields["scope"] = bundle.scope ? json::value(nameOf(*bundle.scope)) : json::value();
    fields["partial"] = bundle.scope != audit::BundleScope::Full;
    fields["log_size"] = bundle.logSize;
    fields["since"] = timeOrNull(bundle.since);
    fields["until"] = timeOrNull(bundle.reachesEnd ? std::nullopt : bundle.until);
    return fields;
}

/// Prints one of the two forms, with what was passed over in the checkpoints' files.
Result<> printVerdict(const Invocation& given, json::object fields, std::string words,
                      const audit::AnchorReport& anchors) {
    if (!anchors.remarks.empty()) fields["remarks"] = toJson(anchors.remarks);
    for (const std::string& remark : anchors.remarks)
        words += fmt::format("  Note      {}\n", protocol::printable(remark));
    if (given.has("--json"))
        printJson(fields);
    else
        emitOutput(words);
    TRY(flushOutput());
    return flagAt(fields, "ok") ? Result<>() : refuse("");
}

Result<> verifyGivenBundle(const Invocation& given, const std::string& path) {
    constexpr audit::Seq kBytesWorthProgress = 200'000'000;
    audit::VerifyOptions options = TRY(readVerifyOptions(given));
    audit::Seq shown = -1;
    if (::isatty(STDERR_FILENO))
        options.progress = [&](audit::Seq done, audit::Seq total) {
            if (total >= kBytesWorthProgress &&
                std::exchange(shown, done * 100 / total) != done * 100 / total)
                showProgress(done, total);
        };
    auto result = audit::verifyBundleAgainst(path, given.texts("--checkpoint"), options);
    if (shown >= 0) fmt::print(stderr, "{:16}\r", "");
    const auto [bundle, anchors] = TRY(std::move(result));
    return printVerdict(given, bundleAsJson(bundle), bundleInWords(bundle), anchors);
}

Result<> verifyLog(const Invocation& given) {
    if (const auto bundle = given.text("BUNDLE")) return verifyGivenBundle(given, *bundle);
    const auto [verdict, anchors] = TRY(verifyAsAsked(given));
    std::string words = verdictInWords(verdict);
    // A log that only disagrees with what was kept elsewhere has nothing that `recover` could find.
    if (!verdict.ok && !given.has("--key") && !given.has("--checkpoint"))
        words += fmt::format("To start a new log and keep this one as evidence, run `{}`.\n",
                             protocol::printable(commandToType(given.home, {"recover"})));
    return printVerdict(given, verdictAsJson(verdict), std::move(words), anchors);
}

Result<audit::VerifierKey> storedKey(audit::Reader& reader, const protocol::Home& home) {
    const auto text = TRY(reader.verifierKey());
    if (!text)
        return refuse("there is no log in {} yet; it is made when the broker first starts", home.state);
    auto key = audit::VerifierKey::parse(*text);
    if (!key) return refuse("the log's verifier key is damaged; run `gatehouse verify`");
    return key;
}

Result<> printVerifierKey(const Invocation& given) {
    audit::Reader reader(given.home);
    const audit::VerifierKey key = TRY(storedKey(reader, given.home));
    if (given.has("--json"))
        printJson(json::object{{"key", key.text()}, {"origin", key.name}});
    else
        emitOutput(key.text() + '\n');
    return flushOutput();
}

Result<> printCheckpoint(const Invocation& given) {
    audit::Reader reader(given.home);
    const audit::VerifierKey key = TRY(storedKey(reader, given.home));
    const std::string text = TRY(reader.checkpoint()).value_or("");
    const auto latest = audit::SignedCheckpoint::parse(text);
    if (!latest || !latest->isFrom(key))
        return refuse("the log's checkpoint is not signed by its key; run `gatehouse verify`");
    if (given.has("--json"))
        printJson(json::object{{"checkpoint", text},
                               {"origin", latest->checkpoint.origin},
                               {"size", latest->checkpoint.size},
                               {"root", protocol::toBase64(audit::bytesOf(latest->checkpoint.root))}});
    else
        emitOutput(protocol::printable(text, protocol::Layout::Paragraph));
    return flushOutput();
}

} // namespace

void addProofCommands(Command& program) {
    program.add("verify", "Check that the log, or a bundle, is whole")
        .optionalArgument("BUNDLE",
                          "A file from `gatehouse export --format bundle`, to check instead of the log")
        .option("--key", "KEY", "The verifier key that must have signed it, or a file that holds that key")
        .repeatedOption("--checkpoint", "FILE",
                        "Kept checkpoints, or what a syslog receiver collected, which it must agree with")
        .json()
        .footer("Exits with 1 if it is not.")
        .runs(verifyLog);
    program.add("checkpoint", "Print the latest signed checkpoint")
        .json()
        .footer(
            "Keep it where this account cannot change it, and give it to `gatehouse verify --checkpoint`.")
        .runs(printCheckpoint);
    program.add("key", "Print the public key that verifies the log").json().runs(printVerifierKey);
}

} // namespace gatehouse::app

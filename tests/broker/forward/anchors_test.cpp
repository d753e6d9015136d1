#include "broker/audit/export/bundle_anchors.h"
#include "broker/audit/export/export.h"
#include "broker/audit/export/records.h"
#include "broker/forward/messages.h"
#include "broker/protocol/text.h"
#include "tests/broker/audit/test_log.h"

#include <rapidcheck.h>

#include <filesystem>

namespace gatehouse::audit {
namespace {

/// A log, and what a receiver has collected of it.
struct CollectedLog : TestLog {
    /// As rsyslog's default template has a message.
    std::string asLine(std::string_view message) const {
        const std::string name = RecordOrigin::here(key()).log;
        return fmt::format("2026-03-01T14:27:48.250Z laptop gatehouse[{}] {}\n", baseNameOf(name),
                           message.substr(message.find("\ufeff")));
    }

    static std::string baseNameOf(const std::string& name) { return name.substr(name.rfind('/') + 1); }

    std::string lineFor(const std::string& note) const {
        return asLine(syslogCheckpoint(note, 0, RecordOrigin::here(key()), currentTime()));
    }

    /// Two more events, which are collected with their checkpoint.
    void grow(const std::string& command = "true") {
        addCalls(1, command);
        const std::vector<Event> all = events();
        for (const Event& event : std::span(all).last(2))
            collected += asLine(syslogRecord(event, RecordOrigin::here(key())));
        collected += lineFor(checkpoint());
        notes += checkpoint();
    }

    void backUp() const { std::filesystem::copy(home.state, path("backup"), kWhole); }
    void putBack() const {
        std::filesystem::remove_all(home.state);
        std::filesystem::copy(path("backup"), home.state, kWhole);
    }

    std::string bundle(const Filter& filter = {}) const {
        std::string bytes;
        must(exportLog(home, {.format = ExportFormat::Bundle, .filter = filter}, [&](std::string_view part) {
            bytes += part;
            return Result<>();
        }));
        return write("bundle.tar", bytes);
    }

    static std::string inWords(const Verification& verdict, const AnchorReport& anchors) {
        std::string words = verdict.ok
                                ? fmt::format("anchored {}", verdict.anchored)
                                : fmt::format("bad {}: {}", verdict.firstBad.value_or(-1), verdict.reason);
        for (const std::string& remark : anchors.remarks)
            words.append(" | ").append(remark);
        return words;
    }

    std::string against(const std::string& kept, const VerifyOptions& options = {}) const {
        const auto result = verifyAgainst(home, {write("kept é", kept)}, options);
        return result ? inWords(result->verdict, result->anchors) : result.error().message;
    }

    std::string bundleAgainst(const std::string& file, const std::string& kept) const {
        const auto result = verifyBundleAgainst(file, {write("kept é", kept)});
        return result ? inWords(result->bundle.verdict, result->anchors) : result.error().message;
    }

    static constexpr auto kWhole = std::filesystem::copy_options::recursive;
    std::string collected;
    std::string notes;
};

} // namespace

class AnchorsTest : public QObject {
    Q_OBJECT

private slots:
    void aLogThatWasPutBackOrRewrittenIsCaught() {
        CollectedLog log;
        log.grow();
        log.backUp();
        log.grow("rm -rf evidence");
        QCOMPARE(log.against(log.collected), "anchored 4");
        QCOMPARE(log.against(log.notes), "anchored 4");

        log.putBack();
        VERIFY_CONTAINS(log.against(log.collected), "bad 2: Event 2 is missing");
        VERIFY_CONTAINS(log.against(log.notes), "bad 2: Event 2 is missing");

        // With the real key, and with later checkpoints that agree.
        log.grow("ls");
        log.grow();
        QVERIFY(log.verified({.key = log.key()}).ok);
        VERIFY_CONTAINS(log.against(log.collected), "bad 3: The first 4 events");
        VERIFY_CONTAINS(log.against(log.notes), "bad 3: The first 4 events");

        std::filesystem::remove_all(log.home.state);
        VERIFY_CONTAINS(log.against(log.collected), "is missing");
    }

    void oneCheckpointAmongVeryManyCounts() {
        CollectedLog log;
        log.grow();
        log.backUp();
        const QByteArray early = QByteArray::fromStdString(log.checkpoint());
        log.grow("rm -rf evidence");
        const std::string many = early.repeated(1500).toStdString() + log.checkpoint() + early.toStdString();
        QCOMPARE(log.against(many), "anchored 4");
        log.putBack();
        log.grow();
        VERIFY_CONTAINS(log.against(many), "bad 3");
    }

    void aReceiversFileMayHoldAnything() {
        CollectedLog log;
        CollectedLog other;
        log.grow();
        other.grow();
        const std::string noise = fmt::format("Mar  1 14:27:48 laptop cron[7]: {}\n\n{}\n",
                                              std::string(600'000, '{'), std::string_view("\0\xff", 2));
        const QByteArray mixed =
            QByteArray::fromStdString(log.lineFor(log.checkpoint()) + noise + other.collected);
        const std::string saved =
            QByteArray(mixed).replace("\n", "\r\n").prepend("\xef\xbb\xbf").toStdString();
        VERIFY_CONTAINS(log.against(saved),
                        "anchored 2 | Passed over 1 checkpoint of other logs. Only --key");
        QCOMPARE(
            log.against(syslogCheckpoint(log.checkpoint(), 2, RecordOrigin::here(log.key()), currentTime())),
            "anchored 2");

        VERIFY_CONTAINS(log.against(other.collected), "it is from another log");
        VERIFY_CONTAINS(log.against(log.notes + other.notes), "it is from another log");
        VERIFY_CONTAINS(log.against(noise), "holds no whole checkpoint");
        VERIFY_CONTAINS(log.against("\x1f\x8b\x08"), "is compressed");
    }

    void aNoteThatWasCutShortSpoilsNoOther() {
        CollectedLog log;
        log.grow();
        const std::string first = log.checkpoint();
        log.grow();
        const std::string last = log.checkpoint();
        for (std::size_t size = 0; size < first.size(); size += 3)
            VERIFY_CONTAINS(log.against(fmt::format("{}\n{}", first.substr(0, size), last)), "anchored 4");
    }

    void aCheckpointInsideOtherTextIsNone() {
        CollectedLog log;
        log.grow();
        const std::string kept = log.collected;
        log.addCalls(1);
        const std::string line = log.lineFor(log.checkpoint());
        QCOMPARE(log.against(kept + line), "anchored 4");

        const json::object nested{{"checkpoint", protocol::toBase64(log.checkpoint())}};
        log.add(
            {sessionEvent(EventType::AccessDecided,
                          {{"target", fmt::format("\n{}{}", line, log.checkpoint())}, {"client", nested}})});
        const std::string event =
            log.asLine(syslogRecord(log.events().back(), RecordOrigin::here(log.key())));
        QCOMPARE(log.against(kept + event), "anchored 2");
        QCOMPARE(log.against(kept + "Mar  1 14:27:48 laptop sudo: " + line), "anchored 2");

        // A receiver with a low limit starts a line anywhere in it.
        std::string tails;
        for (std::size_t cut = 0; cut < event.size(); ++cut)
            tails.append("Mar  1 14:27:48 laptop ").append(event, cut);
        QCOMPARE(log.against(kept + tails), "anchored 2");
    }

    void aForgeryIsNoiseOnlyBesideATrustedKey() {
        CollectedLog log;
        log.grow();
        std::string forged = log.checkpoint();
        forged.replace(forged.find("\n2\n"), 3, "\n9\n");
        const std::string kept = log.collected + log.lineFor(forged);
        VERIFY_CONTAINS(log.against(kept), "not signed by this log's key");
        VERIFY_CONTAINS(log.against(kept, {.key = log.key()}), "anchored 2 | Passed over 1 checkpoint with");
        VERIFY_CONTAINS(log.against(log.lineFor(forged), {.key = log.key()}), "not signed by this log's key");
        VERIFY_CONTAINS(log.against(log.notes + forged, {.key = log.key()}), "not signed by this log's key");
    }

    void aBundleMustBeAStartOfWhatWasCollected() {
        CollectedLog log;
        log.grow();
        log.backUp();
        const std::string early = log.bundle();
        log.grow();
        log.grow();
        for (const std::string& kept : {log.collected, log.notes})
            QCOMPARE(log.bundleAgainst(early, kept),
                     "anchored 2 | The log went on to 6 events; the bundle stops at 2.");
        VERIFY_CONTAINS(log.bundleAgainst(early, log.checkpoint()), "bad 2: Event 2 is missing");
        QCOMPARE(log.bundleAgainst(log.bundle({.call = "c-2"}), log.collected), "anchored 2");

        // No checkpoint lies within the event that took another's place.
        log.putBack();
        log.add({callStarted("c-9")});
        for (const std::string& kept : {log.collected, log.notes})
            VERIFY_CONTAINS(log.bundleAgainst(log.bundle(), kept), "bad 3: Event 3 is missing");
        VERIFY_CONTAINS(log.bundleAgainst(log.bundle({.call = "c-9"}), log.collected), "of its own size");
        VERIFY_CONTAINS(log.bundleAgainst(log.write("no.tar", "no"), log.collected), "It is refused");
    }

    void anyEventFitsAndJoinsUpAgain() {
        QVERIFY(rc::check([] {
            std::string target;
            for (int runs = *rc::gen::inRange(0, 4); runs > 0; --runs)
                target +=
                    QByteArray(*rc::gen::element<const char*>("a", "\"", "\\", "\n", "é", "😀", "\u202e"))
                        .repeated(*rc::gen::inRange(0, 3000))
                        .toStdString();
            const Event event = Event::parse(
                7, protocol::printableJson(json::object{{"v", 1}, {"seq", 7}, {"target", target}}));
            const std::string stream =
                forward::framedEvent(event, {std::string(300, 'h'), std::string(300, 'l')});
            std::string joined;
            for (std::size_t at = 0; at < stream.size();) {
                const std::size_t size = std::stoul(stream.substr(at, 8));
                const std::string message = stream.substr(stream.find(' ', at) + 1, size);
                RC_ASSERT(size <= 8000U);
                const std::string text = message.substr(message.find('{'));
                const json::object fields = must(parseObject(text));
                joined += fields.contains("part") ? textAt(fields, "text") : text;
                at = stream.find(' ', at) + 1 + size;
            }
            RC_ASSERT(joined == event.line);
        }));
    }
};

GATEHOUSE_TEST(AnchorsTest)

} // namespace gatehouse::audit

#include "anchors_test.moc"

#include "broker/audit/keys.h"
#include "sandbox/os/files.h"
#include "tests/broker/audit/test_log.h"

#include <filesystem>
#include <random>

namespace gatehouse::audit {

class VerifyTest : public QObject {
    Q_OBJECT

    static constexpr int kEvents = 8;

    static void copyLog(const TestLog& from, const TestLog& to) {
        must(removeTree(to.home.state));
        std::filesystem::copy(from.home.state, to.home.state);
    }

private slots:
    void aWholeLogPasses() {
        const TestLog log;
        QVERIFY(log.verified().ok);
        log.addCalls(1500); // several batches
        Seq checked = 0;
        const Verification verdict = log.verified({.progress = [&](Seq done, Seq) { checked = done; }});
        QVERIFY(verdict.ok && verdict.payloadsChecked && !verdict.keyTrusted && !verdict.firstBad);
        QCOMPARE(verdict.events, 3000);
        QCOMPARE(checked, 3000);

        const std::stop_source stop;
        stop.request_stop();
        QCOMPARE(verify(log.home, {.stop = stop.get_token()}).error().code, ECANCELED);
    }

    /// Each `sql` changes the event at {0}.
    void namesTheFirstBadEvent_data() {
        QTest::addColumn<QString>("sql");
        QTest::addColumn<int>("places");
        const auto shift = [](const char* by) {
            return QString("UPDATE events SET seq = -seq - 1 WHERE seq >= {0};"
                           "UPDATE events SET seq = -seq - 1 %1 WHERE seq < 0;")
                .arg(by);
        };
        const QString remove = "DELETE FROM events WHERE seq = {0};";
        QTest::newRow("edited") << "UPDATE events SET body = replace(body, 'agent', 'other') WHERE seq = {0}"
                                << kEvents;
        QTest::newRow("respaced") << "UPDATE events SET body = body || ' ' WHERE seq = {0}" << kEvents;
        QTest::newRow("garbled") << "UPDATE events SET body = x'ff00' WHERE seq = {0}" << kEvents;
        QTest::newRow("removed") << remove << kEvents;
        QTest::newRow("removed, gap closed") << remove + shift("- 1") << kEvents;
        QTest::newRow("cut off") << "DELETE FROM events WHERE seq >= {0}" << kEvents;
        QTest::newRow("swapped with the next")
            << "UPDATE events SET seq = -seq - 1 WHERE seq IN ({0}, {0} + 1);"
               "UPDATE events SET seq = 2 * {0} + 2 + seq WHERE seq < 0"
            << kEvents - 1;
        QTest::newRow("added") << shift("+ 1") + R"(INSERT INTO events VALUES ({0}, '{{"v":1}}'))"
                               << kEvents + 1;
        QTest::newRow("payload edited")
            << "UPDATE payloads SET sealed = sealed || 'x' WHERE seq = {0}" << kEvents;
        QTest::newRow("payload removed") << "DELETE FROM payloads WHERE seq = {0}" << kEvents;
        QTest::newRow("payload from another event") << "UPDATE payloads SET sealed = (SELECT sealed FROM "
                                                       "payloads WHERE seq = {0} + 2) WHERE seq = {0}"
                                                    << kEvents - 2;
    }

    void namesTheFirstBadEvent() {
        QFETCH(QString, sql);
        QFETCH(int, places);
        const TestLog original;
        original.addCalls(kEvents / 2);
        for (int seq = 0; seq < places; ++seq) {
            const TestLog log;
            copyLog(original, log);
            log.tamper(fmt::format(fmt::runtime(sql.toStdString()), seq));
            const Verification verdict = log.verified();
            QVERIFY(!verdict.ok && !verdict.reason.empty());
            QCOMPARE(verdict.firstBad.value_or(-1), seq);
        }
    }

    void aMisplacedEventComesBeforeAnEarlierEdit() {
        const TestLog log;
        log.addCalls(4);
        log.tamper("UPDATE events SET body = body || ' ' WHERE seq IN (1, 3)");
        QCOMPARE(log.verified().firstBad, 1);
        log.tamper("DELETE FROM events WHERE seq = 5");
        QCOMPARE(log.verified().firstBad, 5);
    }

    void aWellChainedEventStillNeedsTheCheckpoint() {
        const TestLog log;
        log.addCalls(1);
        log.tamper(fmt::format(R"(INSERT INTO events VALUES (2, '{{"v":1,"seq":2,"prev":"{}"}}'))",
                               toHex(bytesOf(leafHash(log.events().back().line)))));
        QCOMPARE(log.verified().firstBad, 2);
    }

    void aCheckpointNeedsTheLogsKey() {
        const TestLog log;
        log.addCalls(1);
        const std::string key = log.key();
        QVERIFY(log.verified({.key = key}).keyTrusted);

        Frontier tree;
        for (const Event& event : log.events())
            tree.append(leafHash(event.line));
        const Signer forger(must(VerifierKey::parse(key)).name, std::string(32, 'f'));
        log.tamper(fmt::format("UPDATE head SET checkpoint = '{}'", forger.sign(tree)));
        VERIFY_CONTAINS(log.verified().reason, "not signed by its key");

        log.tamper(fmt::format("UPDATE head SET key = '{}'", forger.key().text()));
        QVERIFY(log.verified().ok); // only a key kept elsewhere can tell
        const Verification verdict = log.verified({.key = key});
        QVERIFY(!verdict.ok && !verdict.keyTrusted);
    }

    void outsideCheckpointsAnchorAndShowRollbacksAndForks() {
        const TestLog log;
        const TestLog backup;
        log.addCalls(1);
        const std::string early = log.checkpoint();
        copyLog(log, backup);
        log.addCalls(2);
        const std::string late = log.checkpoint();
        log.addCalls(1);
        QCOMPARE(log.verified({.checkpoints = {early}}).anchored, 2);
        QCOMPARE(log.verified({.checkpoints = {late, early}}).anchored, 6);

        QVERIFY(backup.verified().ok);
        QCOMPARE(backup.verified({.checkpoints = {late}}).firstBad, 2);
        backup.addCalls(3, "another history");
        const Verification fork = backup.verified({.checkpoints = {early, late}});
        VERIFY_CONTAINS(fork.reason, "rewritten");
        QCOMPARE(fork.anchored, 2);

        const TestLog stranger;
        stranger.addCalls(1);
        VERIFY_CONTAINS(stranger.verified({.checkpoints = {early}}).reason, "another log");
    }

    void aRemovedLogDoesNotPass() {
        const TestLog log;
        log.addCalls(1);
        const std::string key = log.key();
        must(removeTree(log.home.logFile()));
        QVERIFY(!log.verified().ok);
        must(removeTree(log.home.state));
        QVERIFY(!log.verified({.key = key}).ok);
    }

    void needsNoSecret() {
        const TestLog log;
        log.addCalls(2);
        must(removeTree(keyFile(log.home, KeyUse::Signing)));
        must(removeTree(keyFile(log.home, KeyUse::Payloads)));
        const Verification verdict = log.verified();
        QVERIFY(verdict.ok && !verdict.payloadsChecked);
    }

    void aRedefinedColumnDoesNotPass() {
        const TestLog log;
        log.addCalls(2);
        log.tamper(
            "PRAGMA writable_schema = ON; UPDATE sqlite_schema SET sql = replace(sql, '$.call', '$.gone')");
        VERIFY_CONTAINS(log.verified().reason, "tables");
    }

    void aBrokenFileIsAnAnswerAndNeverHidesAChange() {
        const TestLog log;
        log.addCalls(20);
        const std::vector<Event> events = log.events();
        const std::string whole = must(readFile(log.home.logFile(), 1 << 20));
        const auto replaceLog = [&](std::string_view bytes) {
            must(removeTree(log.home.logFile() + "-wal"));
            must(removeTree(log.home.logFile() + "-shm"));
            must(replaceFile(log.home.logFile(), bytes));
        };
        for (const std::string& bytes :
             {std::string(), std::string(9000, 'x'), whole.substr(0, whole.size() / 2)}) {
            replaceLog(bytes);
            QVERIFY(!log.verified().ok);
        }
        std::mt19937 random(1);
        constexpr std::size_t kHeaderBytes = 100; // a change there may rightly read as a newer format
        for (int round = 0; round < 150; ++round) {
            std::string bytes = whole;
            bytes[kHeaderBytes + random() % (bytes.size() - kHeaderBytes)] ^= 0x11;
            replaceLog(bytes);
            if (log.verified().ok)
                QVERIFY(std::ranges::equal(log.events(), events, {}, &Event::line, &Event::line));
        }
    }
};

GATEHOUSE_TEST(VerifyTest)

} // namespace gatehouse::audit

#include "verify_test.moc"

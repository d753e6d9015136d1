#include "broker/audit/keys.h"
#include "sandbox/os/files.h"
#include "tests/broker/audit/erasing.h"

#include <QDir>
#include <QProcess>

#include <sys/mount.h>

#include <atomic>
#include <thread>

namespace gatehouse::audit {

class WriterTest : public QObject {
    Q_OBJECT

private slots:
    void writesTheDocumentedLine() {
        const TestLog log;
        log.add({{EventType::BrokerStopped}, {EventType::FilesRead, {{"seq", 9}, {"path", "caf\xe9\x1b"}}}},
                must(parseTime("2026-03-01T14:27:48.250Z")));
        const std::vector<Event> events = log.events();
        QCOMPARE(events.at(0).line, R"({"v":1,"seq":0,"prev":")" + std::string(64, '0') +
                                        R"(","time":"2026-03-01T14:27:48.250Z","type":"broker.stopped"})");
        QCOMPARE(textAt(events.at(1).fields, "prev"), toHex(bytesOf(leafHash(events[0].line))));
        QCOMPARE(integerAt(events[1].fields, "seq"), 1);
        QCOMPARE(textAt(events[1].fields, "path_base64"), "Y2Fm6Rs=");
    }

    void eachCommitIsSignedAndVisible() {
        const TestLog log;
        const auto writer = must(Writer::open(log.home));
        QCOMPARE(writer->verifierKey(), log.key());
        for (Seq seq = 0; seq < 6; seq += 2) {
            QCOMPARE(must(appendTo(*writer, {callStarted("c"), callFinished("c")})), seq);
            QCOMPARE(writer->size(), seq + 2);
            QCOMPARE(must(SignedCheckpoint::parse(log.checkpoint())).checkpoint.size, seq + 2);
            QVERIFY(log.verified({.key = writer->verifierKey()}).ok);
        }
    }

    void filesArePrivateAndHoldNoPlainPayload() {
        const TestLog log;
        const auto writer = must(Writer::open(log.home));
        must(appendTo(*writer, {callStarted("c", "echo hunter2")}));
        // Through another process: closing a descriptor of the log here would drop the writer's locks.
        const QString folder = QString::fromStdString(log.home.state);
        QCOMPARE(QProcess::execute("grep", {"-rq", "call.started", folder}), 0);
        QCOMPARE(QProcess::execute("grep", {"-rq", "hunter2", folder}), 1);
        for (const QFileInfo& file : QDir(folder).entryInfoList(QDir::Files))
            QVERIFY2(!(file.permissions() & (QFile::ReadGroup | QFile::ReadOther)),
                     qPrintable(file.fileName()));
    }

    void concurrentAppendsKeepTheirOrderAndStayWhole() {
        constexpr std::size_t kThreads = 6;
        constexpr std::size_t kEach = 150;
        const TestLog log;
        std::vector<std::vector<Seq>> given(kThreads);
        {
            const auto writer = must(Writer::open(log.home));
            std::vector<std::jthread> threads(kThreads);
            for (std::size_t thread = 0; thread < kThreads; ++thread)
                threads[thread] = std::jthread([&, thread] {
                    for (std::size_t turn = 0; turn < kEach; ++turn) {
                        const std::string call = fmt::format("c-{}-{}", thread, turn);
                        writer->append({callStarted(call), callFinished(call)}, [&, thread](Result<Seq> seq) {
                            given[thread].push_back(seq.value_or(-1));
                        });
                    }
                });
            while (writer->size() < Seq(kThreads * kEach))
                QVERIFY(log.verified().ok);
        } // what is still queued is committed here

        const std::vector<Event> events = log.events();
        QCOMPARE(events.size(), 2 * kThreads * kEach);
        for (std::size_t thread = 0; thread < kThreads; ++thread) {
            QVERIFY(std::ranges::is_sorted(given[thread]));
            for (std::size_t turn = 0; turn < kEach; ++turn)
                for (const Seq part : {0, 1})
                    QCOMPARE(textAt(events.at(given[thread].at(turn) + part).fields, "call"),
                             fmt::format("c-{}-{}", thread, turn));
        }
        QVERIFY(log.verified().ok);
    }

    void aBadAppendWritesNothingAndHarmsNoOther() {
        const TestLog log;
        const auto writer = must(Writer::open(log.home));
        const Draft twice = sessionEvent(EventType::CallOutput, {}, {{"stdout", "a"}, {"stdout", "b"}});
        VERIFY_CONTAINS(errorOf(appendTo(*writer, {callStarted("c"), twice})), "two payloads");
        std::vector<Draft> huge(1);
        huge[0].payloads.push_back({"stdout", std::string(kMaxPayloadBytes + 1, 'x')});
        VERIFY_CONTAINS(errorOf(appendTo(*writer, std::move(huge))), "at most 256 MiB");
        QCOMPARE(must(appendTo(*writer, {callStarted("c")})), 0);
    }

    void closesWhatACrashLeftOpen() {
        const TestLog log;
        log.add({sessionEvent(EventType::SessionStarted, {{"session", "s-0"}}),
                 sessionEvent(EventType::SessionStarted), callStarted("c-1"), callStarted("c-2"),
                 callFinished("c-1"), sessionEvent(EventType::SessionEnded, {{"session", "s-0"}})});
        must(Writer::open(log.home));
        must(Writer::open(log.home));

        const std::vector<Event> events = log.events();
        QCOMPARE(events.size(), 8U);
        VERIFY_CONTAINS(events[6].line,
                        R"("type":"call.finished","session":"s-1","agent":"ada","call":"c-2",)"
                        R"("tool":"run_command","outcome":"interrupted")");
        VERIFY_CONTAINS(events[7].line,
                        R"("type":"session.ended","session":"s-1","agent":"ada","reason":"interrupted")");
        QVERIFY(log.verified().ok);
    }

    void neverSignsOverATamperedTail_data() {
        QTest::addColumn<QString>("sql");
        QTest::newRow("last edited")
            << "UPDATE events SET body = replace(body, 'agent', 'other') WHERE seq = 4";
        QTest::newRow("last removed") << "DELETE FROM events WHERE seq = 4";
        QTest::newRow("one added") << "INSERT INTO events SELECT 5, body FROM events WHERE seq = 4";
        QTest::newRow("all removed") << "DELETE FROM events";
        QTest::newRow("frontier") << "UPDATE head SET frontier = zeroblob(length(frontier))";
        QTest::newRow("checkpoint")
            << "UPDATE head SET checkpoint = replace(checkpoint, x'0a350a', x'0a340a')";
        QTest::newRow("no head") << "DELETE FROM head";
        QTest::newRow("open call edited")
            << "UPDATE events SET body = replace(body, 'agent', 'other') WHERE seq = 2";
        QTest::newRow("finished call reopened") << "UPDATE head SET unfinished = '[0,2]'";
        QTest::newRow("open call hidden") << "UPDATE head SET unfinished = '[]'";
    }

    void neverSignsOverATamperedTail() {
        QFETCH(QString, sql);
        const TestLog log;
        log.add({callStarted("a"), callFinished("a"), callStarted("b"), callStarted("c"), callFinished("c")});
        log.tamper(sql.toStdString());
        const std::string before = must(readFile(log.home.logFile(), 1 << 20));

        const std::string error = errorOf(Writer::open(log.home));
        VERIFY_CONTAINS(error, "is damaged");
        VERIFY_CONTAINS(error, "To start a new log");
        QVERIFY(must(readFile(log.home.logFile(), 1 << 20)) == before);
    }

    void goingOnDoesNotHideOlderTampering() {
        const TestLog log;
        log.addCalls(3);
        log.tamper("UPDATE events SET body = replace(body, 'agent', 'other') WHERE seq = 2");
        log.addCalls(1);
        QCOMPARE(log.verified().firstBad, 2);
    }

    void doesNotAdoptAnEventAddedWhileItRuns() {
        const TestLog log;
        const auto writer = must(Writer::open(log.home));
        must(appendTo(*writer, {callStarted("c")}));
        log.tamper("INSERT INTO events SELECT 1, body FROM events");
        VERIFY_CONTAINS(errorOf(appendTo(*writer, {callFinished("c")})), "is damaged");
        QCOMPARE(log.verified().firstBad, 1);
    }

    void stopsWhenItsFileIsRemoved() {
        const TestLog log;
        const auto writer = must(Writer::open(log.home));
        must(removeTree(log.home.logFile()));
        VERIFY_CONTAINS(errorOf(appendTo(*writer, {callStarted("c")})), "removed or replaced");
    }

    void needsItsOwnKeys() {
        const TestLog other;
        other.addCalls(1);
        for (const KeyUse use : {KeyUse::Signing, KeyUse::Payloads}) {
            const TestLog log;
            log.addCalls(1);
            must(removeTree(keyFile(log.home, use)));
            VERIFY_CONTAINS(errorOf(Writer::open(log.home)), "Put that file back");
            must(saveKey(log.home, use, must(loadKey(other.home, use))));
            VERIFY_CONTAINS(errorOf(Writer::open(log.home)), "belongs to another log");
        }
    }

    void aNewLogGetsANewNameAndKeepsTheOldKeys() {
        const TestLog log;
        log.addCalls(1);
        const std::string oldKey = log.key();
        must(removeTree(log.home.logFile()));
        log.addCalls(1);
        QVERIFY(must(VerifierKey::parse(log.key())).name != must(VerifierKey::parse(oldKey)).name);

        const auto aside = QDir(QString::fromStdString(log.home.state)).entryInfoList({"earlier-log-*"});
        const auto earlier = protocol::Home::locate(aside.value(0).filePath().toStdString());
        QCOMPARE(must(loadKey(earlier, KeyUse::Payloads)).log.text(), oldKey);
    }

    void everySideRefusesANewerFormat() {
        const TestLog log;
        log.addCalls(1);
        log.tamper("PRAGMA user_version = 2");
        for (const std::string& error :
             {errorOf(Writer::open(log.home)), errorOf(Reader(log.home).size()), errorOf(verify(log.home))})
            VERIFY_CONTAINS(error, "has format 2, from a newer Gatehouse");

        log.tamper("PRAGMA user_version = 1");
        must(replaceFile(keyFile(log.home, KeyUse::Signing), R"({"v":2})"));
        VERIFY_CONTAINS(errorOf(Writer::open(log.home)), "audit.signing-key has format 2");
    }
};

/// Runs itself again in a namespace, where it can mount a small file system.
class FullDiskTest : public QObject {
    Q_OBJECT

    static void fillAndFree() {
        const TestLog log;
        must(check(::mount("tmpfs", log.path().c_str(), "tmpfs", 0, "size=8m"), "mount a small disk"));
        const auto unmount = qScopeGuard([&] { ::umount2(log.path().c_str(), MNT_DETACH); });
        log.write("ballast", std::string(2 << 20, 'x'));
        const auto writer = must(Writer::open(log.home));
        const auto chunk = [](std::size_t size) { return callFinished("c", randomBytes(size)); };

        // What cannot fit fails alone, whichever appends share its commit.
        std::atomic<int> stored = 0;
        const auto count = [&](const Result<Seq>& seq) { stored += seq ? 1 : 0; };
        std::vector<Draft> tooLarge{chunk(9 << 20)};
        writer->append({chunk(200'000)}, count);
        writer->append(std::move(tooLarge), count);
        must(appendTo(*writer, {chunk(10)}));
        QCOMPARE(stored.load(), 1);

        Result<Seq> last;
        Seq size = 2;
        while ((last = appendTo(*writer, {chunk(100'000)})))
            QCOMPARE(*last, size++);
        QCOMPARE(last.error().code, ENOSPC);
        VERIFY_CONTAINS(last.error().message, "the disk is full");
        QCOMPARE(writer->size(), size);
        QCOMPARE(log.verified().events, size);
        QVERIFY(log.verified().ok);

        must(removeTree(log.path("ballast")));
        QCOMPARE(must(appendTo(*writer, {chunk(100'000)})), size);
        QVERIFY(log.verified().ok);
    }

    static void eraseWhileFull() {
        const TestLog log;
        must(check(::mount("tmpfs", log.path().c_str(), "tmpfs", 0, "size=8m"), "mount a small disk"));
        const auto unmount = qScopeGuard([&] { ::umount2(log.path().c_str(), MNT_DETACH); });
        log.add({callStarted("c"), callFinished("c", randomBytes(500'000))});
        const auto ledger = must(Ledger::open(log.home));
        const ErasureBatch batch = *must(must(ErasurePlan::open(log.home, {.call = "c"}, {})).next());
        QVERIFY(
            !writeAll(must(openFile(log.write("ballast", ""), O_WRONLY)).get(), std::string(8 << 20, 'x')));

        VERIFY_CONTAINS(errorOf(ledger->erase(batch.seqs, batch.record)), "the disk is full");
        QVERIFY(log.verified().ok);
        QCOMPARE(log.verified().erased, 0);

        must(removeTree(log.path("ballast")));
        must(ledger->erase(batch.seqs, batch.record));
        must(ledger->journal().purge());
        QVERIFY(log.verified().ok);
        QCOMPARE(log.verified().erased, 2);
    }

private slots:
    void refusesWhileFullAndGoesOnAfter() {
        if (qEnvironmentVariableIsSet("GATEHOUSE_TEST_IN_NAMESPACE")) {
            fillAndFree();
            eraseWhileFull();
            return;
        }
        if (QProcess::execute("unshare", {"-Urm", "true"}) != 0) QSKIP("this machine has no user namespaces");
        QCOMPARE(QProcess::execute("unshare", {"-Urm", "env", "GATEHOUSE_TEST_IN_NAMESPACE=1",
                                               QCoreApplication::applicationFilePath(), "FullDiskTest"}),
                 0);
    }
};

GATEHOUSE_TEST(WriterTest)
GATEHOUSE_TEST(FullDiskTest)

} // namespace gatehouse::audit

#include "writer_test.moc"

#include "broker/audit/database.h"
#include "broker/audit/hash.h"
#include "sandbox/os/files.h"
#include "tests/ui/insights/evidence_desk.h"
#include "tests/ui/written_log.h"
#include "ui/evidence/export_dialog.h"
#include "ui/evidence/integrity_banner.h"
#include "ui/evidence/live_check.h"

#include <QClipboard>
#include <QGuiApplication>

namespace gatehouse::test {

class ExportDialogTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void eachFormatIsWhatTheCommandWrites() {
        Desk desk;
        desk.connectAgent().run("echo exported");
        QWidget& window = desk.openWindow();
        const std::string until = formatTime(currentTime());
        for (const char* format : {"jsonl", "csv", "ocsf", "syslog"}) {
            press(window, "export");
            auto* dialog = window.findChildren<ui::ExportDialog*>().last();
            press(*dialog, format);
            press(*dialog, "payloads");
            part<QLineEdit>(*dialog, "until")->setText(QString::fromStdString(until));
            const std::string bytes = exported(*dialog, desk.path(fmt::format("für Ada.{}", format)));
            VERIFY_CONTAINS(bytes, "echo exported");
            QCOMPARE(bytes, desk.gatehouse({"export", "--format", format, "--payloads", "--until", until,
                                            "--no-record"})
                                .out);
            const json::object record = desk.eventsOfType("export.created").back();
            QCOMPARE(textAt(record, "format"), format);
            QCOMPARE(textAt(record, "sha256"), audit::toHex(audit::bytesOf(audit::sha256({bytes}))));
            press(*dialog, "cancel");
        }
    }

    void whatThePageShowsBecomesAPartialBundleThatAStrangerVerifies() {
        Desk desk;
        McpClient agent = desk.connectAgent();
        const std::string file = desk.write("home/notes/todo.txt", "oatmilk");
        const auto asking = desk.askForFolder(agent, "notes");
        desk.awaitDialog();
        desk.answer("allow");
        agent.finish(asking);
        agent.call("read_file", {{"path", file}});
        agent.run("echo unrelated");

        auto* dialog = new ui::ExportDialog(desk.home(), {.words = "oatmilk"}, &desk.openWindow());
        QVERIFY(QTest::qWaitForWindowActive(dialog));
        QCOMPARE(unreachableControls(*dialog).join("; "), "");
        QCOMPARE(clippedTexts(*dialog).join("; "), "");
        VERIFY_CONTAINS(textOf(*dialog), "will be partial");
        const std::string bytes = exported(*dialog, desk.workspace() + "/-it's.tar");
        QCOMPARE(clippedTexts(*dialog).join("; "), "");
        for (const char* held :
             {"session.started", "consent.answered", "files.read", "call.finished", "oatmilk"})
            VERIFY_CONTAINS(bytes, held);
        VERIFY_LACKS(bytes, "unrelated");
        QVERIFY(flagAt(desk.eventsOfType("export.created").at(0), "partial"));

        press(*dialog, "copy");
        Launch shell = desk.launch({});
        const std::string program = shell.arguments.front();
        shell.arguments = {
            "/bin/sh", "-c",
            R"(gatehouse() { "$0" "$@"; }; )" + QGuiApplication::clipboard()->text().toStdString(), program};
        const CommandResult verified = RunningCommand(std::move(shell)).finish();
        QCOMPARE(verified.status, 0);
        VERIFY_CONTAINS(verified.out, "the one you gave");
    }

    void cancellingLeavesNoFileAndNoRecord() {
        Desk desk;
        WrittenLog(desk.home()).startCalls(3);
        const std::string older = desk.write("out/older.tar", "older");
        QWidget window;
        auto* dialog = new ui::ExportDialog(desk.home(), {}, &window);
        press(*dialog, "start");
        {
            auto holdsExportUp =
                must(audit::Database::open(desk.home().logFile(), audit::Database::Access::Write));
            must(holdsExportUp.script("PRAGMA locking_mode = EXCLUSIVE; BEGIN EXCLUSIVE"));
            pickFile(*dialog, older);
            press(*dialog, "cancel");
        }
        awaitText(*dialog, "No file was written.");
        QCOMPARE(must(listFolder(must(openFile(desk.path("out"), O_RDONLY)))).size(), 1);
        QCOMPARE(must(readFile(older, 100)), "older");
        QVERIFY(desk.eventsOfType("export.created").empty());

        press(*dialog, "record");
        VERIFY_CONTAINS(exported(*dialog, older), "step 2");
        QVERIFY(!desk.brokerId());
    }

    void badChoicesAreExplained() {
        Desk desk;
        WrittenLog(desk.home()).startCalls(1);
        auto* dialog = new ui::ExportDialog(desk.home(), {}, &desk.openWindow());
        part<QLineEdit>(*dialog, "since")->setText("Tuesday-ish");
        press(*dialog, "start");
        VERIFY_CONTAINS(textOf(*dialog), "is not a time");
        QCOMPARE(clippedTexts(*dialog).join("; "), "");
        press(*dialog, "everything");
        press(*dialog, "start");
        pickFile(*dialog, desk.home().logFile());
        awaitText(*dialog, "the log's own files");
        QCOMPARE(desk.gatehouse({"verify"}).status, 0);
    }

private:
    static std::string exported(const QWidget& dialog, const std::string& file) {
        press(dialog, "start");
        pickFile(dialog, file);
        awaitText(dialog, "SHA-256");
        return must(readFile(file, 1 << 20));
    }
};
GATEHOUSE_TEST(ExportDialogTest)

class IntegrityBannerTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void newEventsAreCheckedWithoutTheOldOnes_data() {
        QTest::addColumn<QString>("sql");
        QTest::addColumn<bool>("passes");
        QTest::newRow("untouched") << "" << true;
        QTest::newRow("an old event, unread") << "UPDATE events SET body = '' WHERE seq = 1" << true;
        QTest::newRow("edited") << "UPDATE events SET body = replace(body, 'coder', 'x') WHERE seq = 4"
                                << false;
        QTest::newRow("last edited") << "UPDATE events SET body = replace(body, 'coder', 'x') WHERE seq = 5"
                                     << false;
        QTest::newRow("removed") << "DELETE FROM events WHERE seq = 3" << false;
        QTest::newRow("added") << "INSERT INTO events (seq, body) VALUES (6, '{}')" << false;
        QTest::newRow("payload") << "DELETE FROM payloads WHERE seq = 4" << false;
    }
    void newEventsAreCheckedWithoutTheOldOnes() {
        QFETCH(QString, sql);
        QFETCH(bool, passes);
        const Desk desk;
        WrittenLog log(desk.home());
        log.startCalls(3);
        const audit::VerifiedTree early = audit::VerifiedTree::read(desk.home()).value();
        log.startCalls(3);
        changeLog(desk.home(), sql.toStdString());
        QCOMPARE(early.grown(desk.home(), {}).has_value(), passes);
    }

    /// The key and the size are the same, and no new event has a link to check: only the root differs.
    void aLogRewrittenWithItsOwnKeyHasNotGrown() {
        const Desk desk;
        WrittenLog(desk.home()).startCalls(2);
        const std::string copy = desk.path("earlier.db");
        changeLog(desk.home(), fmt::format("VACUUM INTO '{}'", copy));
        WrittenLog(desk.home()).startCalls(2);
        const audit::VerifiedTree verified = audit::VerifiedTree::read(desk.home()).value();
        QVERIFY(verified.grown(desk.home(), {}).has_value());

        for (const char* suffix : {"-wal", "-shm"})
            ::unlink((desk.home().logFile() + suffix).c_str());
        must(replaceFile(desk.home().logFile(), must(readFile(copy, 1 << 20))));
        WrittenLog(desk.home()).startCalls(2, "other");
        QCOMPARE(audit::VerifiedTree::read(desk.home()).value().size(), verified.size());
        QVERIFY(!verified.grown(desk.home(), {}).has_value());
    }

    void itKeepsUpAndLeadsToTheFirstBadEvent() {
        const Desk desk;
        WrittenLog log(desk.home());
        log.startCalls(2);
        ui::LiveCheck check(desk.home());
        ui::IntegrityBanner banner(check);
        banner.show();
        awaitText(banner, "All 2 events are verified. None is anchored.");
        log.startCalls(2);
        QVERIFY(!check.vouchesFor(3));
        check.logGrew();
        awaitText(banner, "All 4 events");
        QVERIFY(check.vouchesFor(3));

        log.startCalls(2);
        changeLog(desk.home(), "UPDATE events SET body = replace(body, 'coder', 'other') WHERE seq = 4");
        check.logGrew();
        awaitText(banner, "The log is broken at event 4.");
        audit::Seq wanted = 0;
        connect(&banner, &ui::IntegrityBanner::eventWanted, [&](audit::Seq seq) { wanted = seq; });
        press(banner, "showBad");
        QCOMPARE(wanted, 4);
    }

    void itSaysHowFarTheLogIsAnchored() {
        const Desk desk;
        const std::string kept = desk.path("kept.checkpoints");
        desk.writePolicy(fmt::format("version = 1\n[audit]\nforward = [\"file:{}\"]\n", kept));
        QCOMPARE(desk.gatehouse({"run", "--", "true"}).status, 0);
        QCOMPARE(desk.gatehouse({"stop"}).status, 0);
        audit::Delivery witness = must(audit::readDeliveries(desk.home())).at(0);
        QVERIFY(witness.anchored > 0);
        WrittenLog(desk.home()).startCalls(2);

        ui::LiveCheck check(desk.home());
        ui::IntegrityBanner banner(check);
        banner.show();
        awaitText(banner, fmt::format("A witness anchors the first {}.", witness.anchored));
        QVERIFY(check.isAnchored(witness.anchored - 1) && !check.isAnchored(witness.anchored));
        press(banner, "compare");
        pickFile(banner, kept);
        awaitText(banner, fmt::format("Your checkpoints confirm the first {}.", witness.anchored));

        witness.anchored += 100;
        must(audit::saveDelivery(desk.home(), witness));
        press(banner, "verify");
        awaitText(banner, "compare the log with what it has");
        QCOMPARE(banner.property("role").toString(), "caution");
    }
};
GATEHOUSE_TEST(IntegrityBannerTest)

} // namespace gatehouse::test

#include "evidence_test.moc"

#include "broker/audit/reader.h"
#include "sandbox/os/files.h"
#include "tests/ui/insights/evidence_desk.h"
#include "tests/ui/written_log.h"
#include "ui/insights/call_model.h"
#include "ui/insights/call_table.h"
#include "ui/window/bundle_window.h"

#include <QDir>
#include <QProcess>

#include <csignal>

namespace gatehouse::test {

/// A log of five calls, "step 0" to "step 4", and a TMPDIR of its own to unpack its bundles in.
class Exhibit : public Testbed {
public:
    Exhibit() : m_usualTemporary(qgetenv("TMPDIR")) {
        theme();
        must(home().prepare());
        WrittenLog log(home());
        log.startCalls(3);
        log.startCalls(2, "reviewer");
        qputenv("TMPDIR", QByteArray::fromStdString(folder("tmp")));
    }
    ~Exhibit() { qputenv("TMPDIR", m_usualTemporary.isEmpty() ? "/tmp" : m_usualTemporary); }

    std::string bundle(std::vector<std::string> options = {},
                       const std::string& name = "März 2026.tar") const {
        options.insert(options.begin(), {"export", "--format", "bundle", "--no-record", "-o", path(name)});
        if (const CommandResult made = gatehouse(std::move(options)); made.status != 0)
            must<void>(fail("{}", made.err));
        return path(name);
    }

    std::string bytesOfBundle() const { return must(readFile(bundle(), 1 << 20)); }

    QStringList unpacked() const {
        return QDir(QString::fromStdString(path("tmp"))).entryList({"gatehouse-bundle-*"});
    }

private:
    QByteArray m_usualTemporary;
};

class BundleWindowTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void eachScopeIsBrowsedAndNamed_data() {
        QTest::addColumn<QStringList>("options");
        QTest::addColumn<QString>("scope");
        QTest::newRow("full") << QStringList() << "every event up to its checkpoint: 5.";
        QTest::newRow("range") << QStringList{"--since", "1h"} << "5 of the log’s 5 events, with no gap from";
        QTest::newRow("filtered") << QStringList{"--agent", "reviewer"}
                                  << "2 of the log’s 5 events, and proves nothing about the others";
    }
    void eachScopeIsBrowsedAndNamed() {
        QFETCH(QStringList, options);
        QFETCH(QString, scope);
        const Exhibit exhibit;
        std::vector<std::string> words;
        std::ranges::transform(options, std::back_inserter(words), &QString::toStdString);
        {
            ui::BundleWindow window(exhibit.bundle(words));
            window.show();
            awaitText(window, scope.toStdString());
            VERIFY_CONTAINS(textOf(window), "consistent with its own key");
            QCOMPARE(textOf(window).contains("partial"), !options.isEmpty());
            awaitText(selectCall(window, "Running step 4"), "step 4");
            QVERIFY(!window.findChild<QWidget*>("export"));
            QCOMPARE(exhibit.unpacked().size(), 1);
        }
        QCOMPARE(exhibit.unpacked(), QStringList());
    }

    void aCallWithoutItsStartIsNeitherBlockedNorRunning_data() {
        QTest::addColumn<QString>("type");
        QTest::addColumn<QString>("verdict");
        QTest::addColumn<QString>("took");
        QTest::newRow("its end") << "call.finished" << "Recorded" << "5 ms";
        QTest::newRow("a block") << "access.decided" << "Partly blocked" << "no end";
    }
    void aCallWithoutItsStartIsNeitherBlockedNorRunning() {
        QFETCH(QString, type);
        QFETCH(QString, verdict);
        QFETCH(QString, took);
        const Exhibit exhibit;
        {
            WrittenLog log(exhibit.home());
            log.add(9, audit::EventType::AccessDecided,
                    {{"capability", "fs.read"}, {"target", "/srv/a"}, {"decision", "deny"}});
            log.add(9, audit::EventType::CallFinished, {{"outcome", "ok"}, {"duration_ms", 5}});
        }
        ui::BundleWindow window(exhibit.bundle({"--call", "c-9", "--type", type.toStdString()}));
        window.show();
        awaitText(window, "1 of the log’s");
        awaitText(selectCall(window, "Part of a call to run_command"), "The start of this call is not");
        const QAbstractItemModel& rows = *part<ui::CallTable>(window)->model();
        QCOMPARE(rows.index(0, ui::CallModel::VerdictColumn).data().toString(), verdict);
        QCOMPARE(rows.index(0, ui::CallModel::TookColumn).data().toString(), took);
    }

    void payloadsAreSearchedOrKnownToBeAbsent() {
        const Exhibit exhibit;
        QCOMPARE(exhibit.gatehouse({"erase", "--call", "c-3", "--yes"}).status, 0);
        const auto inputs = [&](std::vector<std::string> options) {
            options.insert(options.end(), {"--agent", "reviewer", "--type", "call.started"});
            const std::string file = exhibit.bundle(std::move(options));
            const auto unpacked = must(audit::unpackBundle(file, must(audit::verifyBundle(file))));
            audit::Reader reader(unpacked.folder->home());
            std::string found = fmt::format("{} found", must(reader.callSeqs({.words = "step"})).size());
            for (const audit::Event& event : must(reader.events({.type = audit::EventType::CallStarted})))
                found.append(", ").append(nameOf(must(reader.payload(event, "input")).state));
            return found;
        };
        QCOMPARE(inputs({}), "1 found, erased, intact");
        QCOMPARE(inputs({"--no-payloads"}), "0 found, locked, locked");
    }

    void onlyAKeyOrCheckpointFromElsewhereMakesItGreen() {
        const Exhibit other;
        const Exhibit exhibit;
        ui::BundleWindow window(exhibit.bundle());
        window.show();
        const auto compare = [&](const std::string& kept) {
            awaitText(window, "Anyone can make a bundle");
            QCOMPARE(part(window, "integrity")->property("role").toString(), "caution");
            press(window, "compare");
            pickFile(window, exhibit.write("kept", kept));
        };
        compare(other.gatehouse({"key"}).out);
        awaitText(window, "another key than the given one");
        press(window, "stopComparing");
        compare("\xef\xbb\xbf" + exhibit.gatehouse({"key"}).out + "\r\n");
        awaitText(window, "Your key signed it.");
        QCOMPARE(part(window, "integrity")->property("role").toString(), "good");

        press(window, "compare");
        pickFile(window, exhibit.write("notes.txt", "neither"));
        awaitText(window, "cannot be verified");
        press(window, "stopComparing");
        compare(exhibit.gatehouse({"checkpoint"}).out);
        awaitText(window, "Your checkpoints confirm all of it.");
    }

    void aTamperedBundleIsRedAtItsFirstBadEvent_data() {
        QTest::addColumn<QString>("from");
        QTest::addColumn<QString>("to");
        QTest::addColumn<int>("firstBad");
        QTest::newRow("event") << "reviewer" << "impostor" << 3;
        QTest::newRow("payload") << "step 2" << "step 9" << 2;
        QTest::newRow("repeated seq") << R"("seq":2)" << R"("seq":1)" << 2;
    }
    void aTamperedBundleIsRedAtItsFirstBadEvent() {
        QFETCH(QString, from);
        QFETCH(QString, to);
        QFETCH(int, firstBad);
        const Exhibit exhibit;
        ui::BundleWindow window(exhibit.write("changed.tar", replaced(exhibit.bytesOfBundle(), from, to)));
        window.show();
        awaitText(window, fmt::format("The bundle is broken at event {}.", firstBad));
        QCOMPARE(part(window, "integrity")->property("role").toString(), "bad");
        VERIFY_LACKS(textOf(selectCall(window, "Running step 0")), "verified");
        press(window, "showBad");
        VERIFY_LACKS(textOf(window), "step 9");
    }

    void whatIsNoBundleIsRefusedAndWritesNothing() {
        const Exhibit exhibit;
        const std::string intact = exhibit.bytesOfBundle();
        const auto withMember = [&](const QString& name, std::size_t size) {
            QProcess tar;
            tar.setWorkingDirectory(QString::fromStdString(exhibit.path("")));
            exhibit.write("member", std::string(size, ' '));
            tar.start("tar", {"-cP", "--transform", "s,member," + name + ',', "member"});
            tar.waitForFinished();
            return tar.readAll().toStdString();
        };
        // With nowhere to unpack, any try at it would give another message.
        qputenv("TMPDIR", QByteArray::fromStdString(exhibit.path("absent")));
        for (const auto& [bytes, cause] : std::initializer_list<std::pair<std::string, const char*>>{
                 {"", "not a tar file"},
                 {intact.substr(0, intact.size() / 2), "cut short"},
                 {withMember("../escaped", 1), "\"../escaped\" is not a name"},
                 {withMember("manifest.json", 70'000), "larger than 64 KiB"}}) {
            const std::string file = exhibit.write("given.tar", bytes);
            ui::BundleWindow window(file);
            window.show();
            awaitText(window, "Nothing was unpacked.");
            VERIFY_CONTAINS(textOf(window), cause);
            VERIFY_CONTAINS(audit::unpackBundle(file, must(audit::verifyBundle(file))).error().message,
                            cause);
        }
        ui::BundleWindow window(exhibit.write("given.tar", intact));
        window.show();
        awaitText(window, "Set TMPDIR");
    }

    void whatIsShownIsWhatWasVerified() {
        const Exhibit exhibit;
        const std::string intact = exhibit.bytesOfBundle();
        const std::string file = exhibit.write("given.tar", intact);
        const audit::BundleVerification verified = must(audit::verifyBundle(file));
        exhibit.write("given.tar", replaced(intact, "reviewer", "impostor"));
        const auto swapped = audit::unpackBundle(file, verified);
        QVERIFY(!swapped);
        VERIFY_CONTAINS(swapped.error().message, "changed while");
        QCOMPARE(exhibit.unpacked(), QStringList());

        // A later pass must not vouch for what an earlier file left on view.
        ui::BundleWindow window(file);
        window.show();
        awaitText(window, "The bundle is broken");
        awaitText(selectCall(window, "Running step 3"), "impostor");
        exhibit.write("given.tar", intact);
        press(window, "verify");
        awaitText(window, "consistent with its own key");
        awaitText(selectCall(window, "Running step 3"), "reviewer");
    }

    void theCommandNeedsNoStateAndLeavesNothing() {
        const Exhibit exhibit;
        const CommandOptions stranger{
            .variables = {{"GATEHOUSE_HOME", exhibit.path("stranger")},
                          {"TMPDIR", exhibit.path("tmp")},
                          {"DBUS_SESSION_BUS_ADDRESS", "unix:path=" + exhibit.path("no-bus")},
                          {"QT_QPA_PLATFORM", "offscreen"}}};
        QCOMPARE(exhibit.gatehouse({"console", "absent.tar"}, stranger).status, 2);
        const std::string file = exhibit.bundle();
        QStringList earlier;
        for (const int signal : {SIGKILL, SIGTERM}) {
            RunningCommand console = exhibit.start({"console", file}, stranger);
            QVERIFY(eventually([&] {
                const QStringList now = exhibit.unpacked();
                return now.size() == 1 && now != earlier &&
                       exhibit.has("tmp/" + now.first().toStdString() + "/audit.db");
            }));
            earlier = exhibit.unpacked();
            console.process().signal(signal);
            console.finish();
        }
        QCOMPARE(exhibit.unpacked(), QStringList());
        QVERIFY(!exhibit.has("stranger"));
    }

private:
    static std::string replaced(std::string bytes, const QString& from, const QString& to) {
        return bytes.replace(bytes.find(from.toStdString()), from.size(), to.toStdString());
    }
};
GATEHOUSE_TEST(BundleWindowTest)

} // namespace gatehouse::test

#include "bundle_window_test.moc"

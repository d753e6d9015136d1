#include "sandbox/os/files.h"
#include "tests/broker/audit/test_log.h"
#include "tests/broker/forward/rsyslog.h"

#include <algorithm>
#include <csignal>
#include <filesystem>

namespace gatehouse::test {
namespace {

struct ForwardingBed : Testbed {
    void forwardTo(const std::vector<std::string>& urls, const std::string& network = {}) const {
        writePolicy(fmt::format("[audit]\nforward = {}\n{}", json::serialize(toJson(urls)), network));
    }

    /// It starts the broker if need be.
    void work() const {
        const CommandResult result = gatehouse({"run", "--", "echo", "a private word"});
        if (result.status != 0) must<void>(fail("the command failed: {}", result.err));
    }

    json::object destination(std::size_t index = 0) const {
        return gatehouseJson({"status"}).at("forwarding").at(index).as_object();
    }

    bool isFailing(std::size_t index = 0) const { return !textAt(destination(index), "problem").empty(); }
    bool isConfirmed() const { return integerAt(destination(), "unconfirmed") == 0 && !isFailing(); }
    bool isCollectedBy(const Rsyslog& rsyslog) const {
        return rsyslog.events() == gatehouse({"log", "--json"}).out;
    }

    bool isAnchoredBy(const std::string& file) const {
        if (::access(file.c_str(), F_OK) != 0) return false;
        const json::object verdict =
            parseObject(gatehouse({"verify", "--json", "--checkpoint", file}).out).value_or(json::object());
        return flagAt(verdict, "ok") && integerAt(verdict, "anchored") == integerAt(verdict, "events");
    }

    std::ptrdiff_t alerts(const std::string& kind) const {
        return std::ranges::count(eventsOfType("alert.raised"), kind,
                                  [](const json::object& alert) { return textAt(alert, "kind"); });
    }
};

constexpr const char* kNoRsyslog = "rsyslogd is not installed, or may not read a test's folder";

} // namespace

class ForwardingTest : public QObject {
    Q_OBJECT

private slots:
    void rsyslogGetsEveryEventAcrossRestarts_data() {
        QTest::addColumn<bool>("isTls");
        QTest::newRow("TCP") << false;
        QTest::newRow("TLS") << true;
    }
    void rsyslogGetsEveryEventAcrossRestarts() {
        if (!Rsyslog::canRun()) QSKIP(kNoRsyslog);
        QFETCH(bool, isTls);
        Rsyslog rsyslog;
        const ForwardingBed bed;
        const std::array history{audit::sessionEvent(
            audit::EventType::AccessDecided, {{"target", QByteArray("é\"\n").repeated(6000).toStdString()}})};
        must(bed.home().prepare());
        must(must(audit::Ledger::open(bed.home()))->commit(history));
        bed.forwardTo({rsyslog.url(isTls)}, rsyslog.networkTable());
        rsyslog.launch();
        bed.work();
        QVERIFY(eventually([&] { return bed.isCollectedBy(rsyslog); }));

        rsyslog.end(SIGTERM);
        bed.work();
        bed.endBroker(SIGKILL);
        bed.work();
        QVERIFY(eventually([&] { return bed.isFailing(); }));
        rsyslog.launch();
        QVERIFY(eventually([&] { return bed.isCollectedBy(rsyslog); }));

        QCOMPARE(bed.gatehouse({"stop"}).status, 0);
        QVERIFY(bed.isConfirmed());
        rsyslog.end(SIGTERM);
        QVERIFY(bed.isCollectedBy(rsyslog));
        QVERIFY(bed.isAnchoredBy(rsyslog.file()));
        QVERIFY(bed.isAnchoredBy(rsyslog.path("traditional.log")));
        VERIFY_LACKS(rsyslog.read("gatehouse.log"), "a private word");
    }

    void whatOnlyItsKernelTookIsSentAgain() {
        if (!Rsyslog::canRun()) QSKIP(kNoRsyslog);
        Rsyslog rsyslog;
        const ForwardingBed bed;
        bed.forwardTo({rsyslog.url(false)}, rsyslog.networkTable());
        rsyslog.launch();
        rsyslog.signal(SIGSTOP);
        bed.work();
        QCOMPARE(bed.gatehouse({"stop"}).status, 0);
        QCOMPARE(integerAt(bed.destination(), "anchored"), 0);

        rsyslog.end(SIGKILL);
        rsyslog.launch();
        bed.work();
        QVERIFY(eventually([&] { return bed.isCollectedBy(rsyslog); }));
    }

    void troubleShowsAndRaisesOneAlertForEachDestination() {
        if (!Rsyslog::canRun()) QSKIP(kNoRsyslog);
        Rsyslog rsyslog;
        const ForwardingBed bed;
        rsyslog.launch();
        const std::vector urls{rsyslog.url(true), rsyslog.url(true, "alias.test"),
                               "file:" + bed.path("disk/kept"), "file:" + bed.home().logFile()};
        const auto says = [&](std::size_t index, const char* words) {
            return eventually([&] { return textAt(bed.destination(index), "problem").contains(words); });
        };
        bed.forwardTo(urls, rsyslog.networkTable(false));
        bed.work();
        QVERIFY(says(0, "not from a trusted authority"));
        QVERIFY(says(2, "mount it or create it"));
        QVERIFY(says(3, "the log's own files"));
        QVERIFY(eventually([&] { return bed.alerts("forward_failed") == 4; }));
        QCOMPARE(rsyslog.events(), "");

        bed.gatehouse({"stop"});
        VERIFY_CONTAINS(bed.gatehouse({"status"}).out, urls[0] + ": FAILING");
        const CommandResult doctor = bed.gatehouse({"doctor"});
        VERIFY_CONTAINS(doctor.out, "problem  forward   " + urls[0]);
        QCOMPARE(doctor.status, 1);

        bed.work();
        bed.forwardTo(urls, rsyslog.networkTable());
        QVERIFY(says(1, "is not for alias.test"));
        QVERIFY(eventually([&] { return bed.isConfirmed() && bed.isCollectedBy(rsyslog); }));
        QCOMPARE(bed.alerts("forward_failed"), 4);
    }

    void aFileAnchorsTheLogUntilItLeavesThePolicy() {
        const ForwardingBed bed;
        const std::string file = bed.path("kept é");
        bed.work();
        QVERIFY(!bed.gatehouseJson({"status"}).as_object().contains("forwarding"));
        bed.forwardTo({"file:" + file});
        QVERIFY(eventually([&] { return bed.isAnchoredBy(file); }));

        bed.forwardTo({});
        QVERIFY(!bed.gatehouseJson({"status"}).as_object().contains("forwarding"));
        QVERIFY(eventually([&] { return bed.isAnchoredBy(file); }));
        bed.work();
        bed.gatehouse({"stop"});
        QVERIFY(!bed.isAnchoredBy(file));
    }

    void aLogThatWasPutBackRaisesAnAlert() {
        const ForwardingBed bed;
        const std::string file = bed.path("kept");
        const auto workAndStop = [&] {
            bed.work();
            bed.gatehouse({"stop"});
        };
        bed.forwardTo({"file:" + file});
        workAndStop();
        std::filesystem::copy(bed.home().logFile(), bed.path("backup"));
        workAndStop();
        QCOMPARE(bed.alerts("integrity"), 0);
        QVERIFY(bed.isAnchoredBy(file));

        std::filesystem::copy(bed.path("backup"), bed.home().logFile(),
                              std::filesystem::copy_options::overwrite_existing);
        bed.work();
        QVERIFY(eventually([&] { return bed.alerts("integrity") == 1; }));
        QCOMPARE(bed.gatehouse({"verify"}).status, 0);
        QCOMPARE(bed.gatehouse({"verify", "--checkpoint", file}).status, 1);
    }

    void aNewerRecordIsLeftAlone() {
        const ForwardingBed bed;
        bed.forwardTo({"file:" + bed.path("kept")});
        bed.work();
        bed.gatehouse({"stop"});
        const std::string record = std::filesystem::directory_iterator(bed.home().inState("forward"))->path();
        must(replaceFile(record, R"({"v":2})"));
        bed.work();
        VERIFY_CONTAINS(textAt(bed.destination(), "problem"), "install a newer one");
        bed.gatehouse({"stop"});
        QCOMPARE(must(readFile(record, 100)), R"({"v":2})");
    }
};

GATEHOUSE_TEST(ForwardingTest)

} // namespace gatehouse::test

#include "forwarding_test.moc"

#include "broker/audit/delivery.h"
#include "broker/forward/feed.h"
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

    /// A broker that stops has only two seconds to send, which a busy machine may miss. So it gets more
    /// tries.
    bool stopsSoThat(const std::function<bool()>& holds) const {
        return eventually([&] {
            if (!brokerId()) work();
            return gatehouse({"stop"}).status == 0 && holds();
        });
    }

    json::object destination(std::size_t index = 0) const {
        return gatehouseJson({"status"}).at("forwarding").at(index).as_object();
    }

    bool isFailing(std::size_t index = 0) const { return !textAt(destination(index), "problem").empty(); }
    bool isConfirmed(std::size_t index = 0) const {
        return integerAt(destination(index), "unconfirmed") == 0 && !isFailing(index);
    }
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
    void rsyslogGetsEveryEventAcrossRestarts() {
        if (!Rsyslog::canRun()) QSKIP(kNoRsyslog);
        Rsyslog plain;
        Rsyslog tls;
        const ForwardingBed bed;
        const auto launchAndCollect = [&] {
            plain.launch();
            tls.launch();
            return eventually([&] { return bed.isCollectedBy(plain) && bed.isCollectedBy(tls); });
        };
        const std::array history{audit::sessionEvent(
            audit::EventType::AccessDecided, {{"target", QByteArray("é\"\n").repeated(6000).toStdString()}})};
        must(bed.home().prepare());
        must(must(audit::Ledger::open(bed.home()))->commit(history));
        bed.forwardTo({plain.url(false), tls.url(true)}, tls.networkTable());
        bed.work();
        QVERIFY(launchAndCollect());

        // One receiver stops in good order. The other hangs, so that only its kernel takes what is sent.
        plain.signal(SIGSTOP);
        tls.end(SIGTERM);
        bed.work();
        QCOMPARE(bed.gatehouse({"stop"}).status, 0);
        QVERIFY(integerAt(bed.destination(0), "unconfirmed") > 0);
        plain.end(SIGKILL);
        bed.work();
        bed.endBroker(SIGKILL);
        bed.work();
        QVERIFY(eventually([&] { return bed.isFailing(0) && bed.isFailing(1); }));
        QVERIFY(launchAndCollect());

        QVERIFY(bed.stopsSoThat([&] { return bed.isConfirmed(0) && bed.isConfirmed(1); }));
        for (Rsyslog* rsyslog : {&plain, &tls}) {
            rsyslog->end(SIGTERM);
            QVERIFY(bed.isCollectedBy(*rsyslog));
            QVERIFY(bed.isAnchoredBy(rsyslog->file()));
            QVERIFY(bed.isAnchoredBy(rsyslog->path("traditional.log")));
            VERIFY_LACKS(rsyslog->read("gatehouse.log"), "a private word");
        }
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
        QVERIFY(eventually([&] { return bed.isCollectedBy(rsyslog); }));
        QVERIFY(bed.stopsSoThat([&] { return bed.isConfirmed(); }));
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
        const auto isDelivered = [&] { return bed.isConfirmed(); };
        bed.forwardTo({"file:" + file});
        QVERIFY(bed.stopsSoThat(isDelivered));
        std::filesystem::copy(bed.home().logFile(), bed.path("backup"));
        QVERIFY(bed.stopsSoThat(isDelivered));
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
        must(bed.home().prepare());
        must(audit::saveDelivery(bed.home(), {.url = "file:" + bed.path("kept")}));
        const std::string record = std::filesystem::directory_iterator(bed.home().inState("forward"))->path();
        must(replaceFile(record, R"({"v":2})"));
        bed.work();
        VERIFY_CONTAINS(textAt(bed.destination(), "problem"), "install a newer one");
        bed.gatehouse({"stop"});
        QCOMPARE(must(readFile(record, 100)), R"({"v":2})");
    }

    void aCheckpointWaitsUntilTheWriterHasCalledItDurable() {
        const audit::TestLog log;
        const auto writer = must(audit::Writer::open(log.home));
        Loop loop;
        const audit::Recorder recorder(loop, *writer);
        forward::Feed feed(loop, log.home, recorder, writer->verifierKey());
        must(audit::appendTo(*writer, {audit::callStarted("c-1")}));
        const std::string durable = log.checkpoint();
        Result<forward::Batch> first;
        Result<forward::Batch> second;
        const auto read = [&]() -> Task<> {
            first = co_await feed.read(forward::Cargo::Note, 0);
            log.add({audit::callFinished("c-1")}); // stored, and the writer has not said so
            second = co_await feed.read(forward::Cargo::Note, 0);
        };
        loop.spawn(read());
        loop.run();
        QCOMPARE(must(first).bytes, durable);
        QCOMPARE(must(second).bytes, "");
    }
};

GATEHOUSE_TEST(ForwardingTest)

} // namespace gatehouse::test

#include "forwarding_test.moc"

#include "sandbox/os/files.h"
#include "tests/faults/record.h"
#include "tests/support/reviews.h"
#include "tests/support/suite.h"

#include <QFile>

#include <algorithm>
#include <csignal>

namespace gatehouse::test {
namespace {

/// A test bed in which the broker alone has a clock that can be set, through libfaketime.
class LeapingBed : public Testbed {
public:
    LeapingBed() {
        setClock("+0");
        restartBroker();
    }
    ~LeapingBed() { gatehouse({"stop"}); }

    /// `offset` is from the real time, such as "-400d".
    void setClock(std::string_view offset) const { must(replaceFile(path("clock"), offset)); }

    void restartBroker() {
        endBroker(SIGTERM);
        // A real leap moves neither the monotonic clock nor the times of files.
        m_broker.emplace(serveWith(*this, {{"LD_PRELOAD", FAKETIME_LIBRARY},
                                           {"FAKETIME_TIMESTAMP_FILE", path("clock")},
                                           {"FAKETIME_NO_CACHE", "1"},
                                           {"FAKETIME_DONT_FAKE_MONOTONIC", "1"},
                                           {"NO_FAKE_STAT", "1"}}));
    }

private:
    std::optional<RunningCommand> m_broker;
};

} // namespace

class ClockTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() {
#if defined(__SANITIZE_ADDRESS__) || defined(__SANITIZE_THREAD__)
        QSKIP("libfaketime and a sanitizer both want to be loaded first");
#endif
        if (!QFile::exists(FAKETIME_LIBRARY)) QSKIP("libfaketime is not installed");
    }

    void everyCallIsRecordedAndFoundByItsTime() {
        LeapingBed bed;
        std::map<std::string, std::string> calls;
        for (const char* offset : {"+0", "+400d", "-400d", "-20000d", "+40000d", "-1h"}) {
            McpClient client(bed);
            bed.setClock(offset);
            const ToolResult result = client.run(fmt::format("echo {} | tee -a file", offset));
            QVERIFY2(result.exitCode() == 0, result.text.c_str());
            calls[offset] = result.call();
            if (offset == std::string_view("-400d")) bed.restartBroker();
        }
        changes(bed, {"apply"});
        QCOMPARE(bed.read("home/project/file"), "+0\n+400d\n-400d\n-20000d\n+40000d\n-1h\n");
        bed.endBroker(SIGTERM);

        const auto record = wholeRecordOf(bed);
        for (const auto& [offset, call] : calls)
            QCOMPARE(record.at(call).out, offset + "\n");
        const auto isMarked = [](const json::object& event) { return flagAt(event, "clock_set_back"); };
        QVERIFY(std::ranges::count_if(bed.events(), isMarked) >= 3);
        const auto found = bed.events({"--type", "call.started", "--since", "401d", "--until", "399d"});
        QCOMPARE(found.size(), 1U);
        QCOMPARE(textAt(found.front(), "call"), calls["-400d"]);
    }

    void aLeapAheadEndsNoWait() {
        const LeapingBed bed;
        McpClient client(bed);
        const std::string running =
            client.run("sleep 600", {{"background", true}, {"timeout_ms", 600'000}}).call();
        const auto asking = client.start("read_file", {{"path", bed.write("home/notes/file", "text")}});
        bed.awaitRequest();
        bed.setClock("+400d");
        QCOMPARE(client.run("true").exitCode(), 0);
        answerNext(bed, {"allow"});
        VERIFY_CONTAINS(client.finish(asking).text, "text");
        QVERIFY(flagAt(client.call("read_output", {{"call", running}}).facts, "running"));
    }

    void aLeapBackLengthensNoTimeout() {
        const LeapingBed bed;
        McpClient client(bed);
        const std::string call = client.run("sleep 600", {{"background", true}, {"timeout_ms", 300}}).call();
        bed.setClock("-400d");
        awaitEnd(client, call);
        const json::object finished = bed.events({"--call", call, "--type", "call.finished"}).at(0);
        QCOMPARE(textAt(finished, "outcome"), "timeout");
        QVERIFY(integerAt(finished, "duration_ms") >= 300);
    }

    void aTimedGrantGoesByTheDate() {
        const LeapingBed bed;
        McpClient client(bed);
        const json::object reading{{"path", bed.write("home/notes/file", "text")}};
        QVERIFY(!callAnswered(bed, client, "read_file", reading, {"allow", "--for", "1h"}).isError);
        bed.setClock("+30m");
        QVERIFY(!client.call("read_file", reading).isError);
        bed.setClock("+2h");
        QVERIFY(callAnswered(bed, client, "read_file", reading, {"deny"}).refused());
    }
};

GATEHOUSE_TEST(ClockTest)

} // namespace gatehouse::test

#include "clock_test.moc"

#include "broker/protocol/time.h"
#include "tests/support/suite.h"

#include <rapidcheck.h>

namespace gatehouse::protocol {

using namespace std::chrono_literals;
using test::must;

class TimeTest : public QObject {
    Q_OBJECT

    static auto upToACentury() { return rc::gen::inRange<std::int64_t>(0, kLongestDuration.count()); }

private slots:
    void initTestCase() {
        qputenv("TZ", "CET-1CEST,M3.5.0,M10.5.0/3");
        ::tzset();
    }

    void readsTimesAsPeopleWriteThem() {
        const auto inUtc = [](std::string_view text) { return formatTime(must(parseTime(text))); };
        QCOMPARE(inUtc("2026-03-01T14:30:00Z"), "2026-03-01T14:30:00.000Z");
        QCOMPARE(inUtc("2026-03-01t14:30:00.123456-02:30"), "2026-03-01T17:00:00.123Z");
        QCOMPARE(inUtc("2026-03-01 14:30:00.5 +0100"), "2026-03-01T13:30:00.500Z");
        QCOMPARE(inUtc("2024-02-29"), "2024-02-28T23:00:00.000Z");
        QCOMPARE(inUtc("2026-07-01 14:30"), "2026-07-01T12:30:00.000Z");
        QCOMPARE(formatLocalTime(must(parseTime("2026-07-01T12:30:00Z"))), "2026-07-01 14:30:00");
    }

    void refusesWhatIsNoTime() {
        for (const char* text :
             {"", "yesterday", "2026-02-29", "2026-00-10", "2026-3-1", "2026-03-01T", "2026-03-01 24:00",
              "2026-03-01T14:30:00.Z", "2026-03-01T14:30Z!", "2026-03-01T14:30+1"})
            QVERIFY2(!parseTime(text), text);
    }

    void timesReadBackAndSortAsText() {
        QVERIFY(rc::check([] {
            const Time one{Duration(*upToACentury())};
            const Time other{Duration(*upToACentury())};
            RC_ASSERT(must(parseTime(formatTime(one))).time_since_epoch().count() ==
                      one.time_since_epoch().count());
            RC_ASSERT((formatTime(one) < formatTime(other)) == (one < other));
        }));
    }

    void readsDurations() {
        QCOMPARE(must(parseDuration("0s")), 0ms);
        QCOMPARE(must(parseDuration(" 1h 30m ")), 90min);
        QCOMPARE(must(parseDuration("1.5s250ms")), 1750ms);
        QCOMPARE(formatDuration(90min), "1h30m");
        for (const char* text : {"", "10", "s", "-1s", "1.2.3s", "1e3s", "5 minutes", "1h30", "6000w"})
            QVERIFY2(!parseDuration(text), text);
        QVERIFY(!parseDuration(std::string(400, '9') + "s"));
        QVERIFY(rc::check([] {
            const std::int64_t length = *upToACentury();
            RC_ASSERT(must(parseDuration(formatDuration(Duration(length)))).count() == length);
        }));
    }
};

GATEHOUSE_TEST(TimeTest)

} // namespace gatehouse::protocol

#include "time_test.moc"

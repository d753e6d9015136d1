#include "tests/ui/insights/open_page.h"

#include <QDialog>
#include <QMenu>

#include <ctime>
#include <random>

namespace gatehouse::test {

/// The chart, and the other ways to choose a time.
class InsightsTimeTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void initTestCase() {
        m_zone = qgetenv("TZ");
        qputenv("TZ", "CET-1CEST,M3.5.0,M10.5.0/3");
        ::tzset();
    }

    void cleanupTestCase() {
        m_zone.isNull() ? qunsetenv("TZ") : qputenv("TZ", m_zone);
        ::tzset();
    }

    void threeClicksLeadFromAYearToWhyItWasBlocked() {
        const Testbed bed;
        Past past(bed.home());
        past.startSession("coder");
        for (QDate day(2025, 1, 1); day.year() == 2025; day = day.addDays(day.month() == 3 ? 1 : 14)) {
            past.run("make");
            if (day == kTuesday)
                past.start("read_file", {{"path", ".env"}},
                           {{"capability", "fs.read"},
                            {"target", "/srv/shop/.env"},
                            {"decision", "deny"},
                            {"rule", "no-secrets"},
                            {"reason", "Use the example file."}});
            if (day == kTuesday.addDays(1)) past.run("sudo make", "deny");
            past.commit(Past::at(day, 10));
        }
        OpenPage open(bed.home());
        open.clickChart(Past::at(kTuesday, 10));
        open.clickChart(Past::at(kTuesday, 10), OpenPage::Lane::Blocked);
        open.awaitRows("Tried to read .env");
        awaitText(selectCall(open.page, "Tried to read .env"), "Use the example file.");
        QCOMPARE(part<QPushButton>(open.page, "timeFilter")->text().trimmed(), "Tue 18 Mar 2025");
        QCOMPARE(part<QComboBox>(open.page, "decisionFilter")->currentText(), "Blocked or denied");

        open.press(Qt::Key_Left, Qt::AltModifier);
        awaitText(open.page, "Showing 9 of");
        click(part(open.page, "back"));
        QVERIFY(!open.page.question().isNarrow());
        QVERIFY(!part(open.page, "back")->isEnabled());
    }

    void aDragSetsTheRangeAndKeepsTheChart() {
        const Testbed bed;
        writeAWeek(bed);
        OpenPage open(bed.home());
        const auto drag = [&](QPoint from, int toDay) {
            QTest::mousePress(&open.chart(), Qt::LeftButton, {}, from);
            QTest::mouseRelease(&open.chart(), Qt::LeftButton, {}, open.pointOn(noon(toDay)));
        };
        drag(open.pointOn(noon(3)), 1);
        open.awaitRows("Ran day 1 | Ran day 2 | Ran day 3");
        QCOMPARE(open.chart().scale().size(), 7);

        const QRectF last = open.chart().areaOf(3, OpenPage::Lane::Calls);
        drag(QPointF(last.right(), last.center().y()).toPoint(), 2); // by its handle
        open.awaitRows("Ran day 1 | Ran day 2");
        drag(open.pointOn(noon(5)), 6);
        open.awaitRows("Ran day 5 | Ran day 6");
        QVERIFY(!open.page.question().filter.until);
    }

    void theKeyboardWorksTheChart() {
        const Testbed bed;
        writeAWeek(bed);
        OpenPage open(bed.home());
        open.chart().setFocus(Qt::TabFocusReason);
        open.press(Qt::Key_Home);
        open.press(Qt::Key_Right, Qt::ShiftModifier);
        VERIFY_CONTAINS(open.chart().accessibleDescription().toStdString(), "2 calls, 0 asked, 0 blocked");
        open.press(Qt::Key_Return);
        open.awaitRows("Ran day 0 | Ran day 1");

        for (const Qt::Key key : {Qt::Key_End, Qt::Key_Left, Qt::Key_Left, Qt::Key_Down})
            open.press(key);
        QCOMPARE(open.chart().accessibleDescription(), "Asked\nSat 22 Mar 2025: 1 call, 1 asked, 0 blocked");
        open.press(Qt::Key_Space);
        open.awaitRows("Ran day 4");
        QVERIFY(open.page.question().filter.decision == Decision::Ask);
    }

    void presetsAndTypedTimesNarrowTheList() {
        using namespace std::chrono_literals;
        const Testbed bed;
        writeAWeek(bed);
        Past past(bed.home());
        past.startSession("coder");
        past.run("lately");
        past.commit(currentTime() - 90min);
        past.run("now");
        past.commit();
        OpenPage open(bed.home());
        pick(open, "Last hour");
        open.awaitRows("Ran now");
        enter(open, "2h", "");
        open.awaitRows("Ran lately | Ran now");
        enter(open, "2025-03-19", "2025-03-21 12:00");
        open.awaitRows("Ran day 1 | Ran day 2");
        VERIFY_LACKS(textOf(open.page), "Following live");
        enter(open, "2025-03-20T11:00Z", "2025-03-20T06:01-05:00");
        open.awaitRows("Ran day 2");

        QDialog* dialog = enter(open, "<b>soon", "");
        VERIFY_CONTAINS(textOf(*dialog), "“<b>soon” is not a time. Write 2026-03-01");
        dialog->reject();
        VERIFY_CONTAINS(textOf(*enter(open, "1h", "2h")), "The end must come after the start.");
        open.awaitRows("Ran day 2");
    }

    void bucketsCoverAnySpanAndEachEndReadsBack() {
        std::mt19937_64 dice(6);
        const Time clocksGoBack = must(parseTime("2025-10-26T01:00:00Z"));
        for (int round = 0; round < 200; ++round) {
            const auto length = [&] { return Duration(1 + dice() % (std::uint64_t{1} << (dice() % 40))); };
            const Time from = clocksGoBack - length();
            const Time to = from + length();
            const ui::TimeScale scale(from, to);
            QVERIFY(scale.size() > 0 && scale.size() <= ui::TimeScale::kMostBuckets);
            QVERIFY(std::ranges::adjacent_find(scale.edges(), std::greater_equal()) == scale.edges().end());
            QVERIFY(scale.bucketOf(from) == 0);
            QVERIFY(scale.bucketOf(to - Duration(1)) == scale.size() - 1);
            const ui::TimeRange range = scale.rangeOf(0, scale.size() - 1);
            QVERIFY(range == must(ui::TimeRange::parse(ui::TimeRange::typed(*range.since),
                                                       ui::TimeRange::typed(*range.until), to)));
        }
        const ui::TimeScale week(clocksGoBack - std::chrono::days(3), clocksGoBack + std::chrono::days(3));
        const int sunday = week.bucketOf(clocksGoBack).value();
        QVERIFY(week.edge(sunday + 1) - week.edge(sunday) == std::chrono::hours(25));
    }

private:
    static inline const QDate kTuesday{2025, 3, 18};

    static Time noon(int day) { return Past::at(kTuesday.addDays(day), 12); }

    static void writeAWeek(const Testbed& bed) {
        Past past(bed.home());
        past.startSession("coder");
        for (int day = 0; day < 7; ++day) {
            past.run(fmt::format("day {}", day), day == 4 ? "ask" : "allow");
            if (day == 4) past.approve("reviewer");
            past.commit(noon(day));
        }
    }

    static void pick(const OpenPage& open, const QString& preset) {
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
        click(part(open.page, "timeFilter"));
        auto* menu = part<QMenu>(open.page);
        const QList<QAction*> actions = menu->actions();
        menu->setActiveAction(*std::ranges::find(actions, preset, &QAction::text));
        QTest::keyClick(menu, Qt::Key_Return);
    }

    static QDialog* enter(const OpenPage& open, const QString& since, const QString& until) {
        pick(open, "Other times…");
        auto* dialog = part<QDialog>(open.page, "times");
        part<QLineEdit>(*dialog, "since")->setText(since);
        part<QLineEdit>(*dialog, "until")->setText(until);
        QTest::keyClick(part(*dialog, "until"), Qt::Key_Return);
        return dialog;
    }

    QByteArray m_zone;
};
GATEHOUSE_TEST(InsightsTimeTest)

} // namespace gatehouse::test

#include "time_test.moc"

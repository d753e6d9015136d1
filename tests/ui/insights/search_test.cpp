#include "tests/ui/insights/open_page.h"
#include "ui/insights/story_pane.h"
#include "ui/insights/totals_table.h"

#include <QTextDocument>

#include <filesystem>

namespace gatehouse::test {

/// Filters, searches, totals and links.
class InsightsSearchTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void init() {
        m_bed.emplace();
        m_past.emplace(m_bed->home());
        m_past->startSession("coder");
        m_past->run("npm install");
        m_past->add(
            audit::EventType::AccessDecided,
            {{"capability", "net.connect"}, {"target", "cdn.example.test:443"}, {"decision", "deny"}});
        m_past->run("npm test");
        m_past->add(audit::EventType::AlertRaised, {{"kind", "quota"}, {"reason", "Too much output"}});
        m_past->finish("3 of 128 tests timed out");
        m_past->startSession("reviewer", "/srv/notes");
        m_past->read("/data/rates.csv", "ask");
        m_past->approve("auditor");
        m_past->commit();
    }

    void cleanup() {
        m_past.reset();
        m_bed.reset();
    }

    void eachChooserNarrowsTheList_data() {
        QTest::addColumn<QString>("chooser");
        QTest::addColumn<QString>("choice");
        QTest::addColumn<QString>("rows");
        QTest::newRow("agent") << "agentFilter" << "reviewer" << kRead;
        QTest::newRow("session") << "sessionFilter" << "reviewer · /srv/notes" << kRead;
        QTest::newRow("tool") << "toolFilter" << "read_file" << kRead;
        QTest::newRow("decision") << "decisionFilter" << "Blocked" << kInstall;
        QTest::newRow("any alert") << "alertFilter" << "Any alert" << "Ran npm test | Too much output";
        QTest::newRow("one alert") << "alertFilter" << "A limit" << "Ran npm test | Too much output";
    }
    void eachChooserNarrowsTheList() {
        QFETCH(QString, chooser);
        QFETCH(QString, choice);
        QFETCH(QString, rows);
        const OpenPage open(m_bed->home());
        open.choose(qPrintable(chooser), choice);
        open.awaitRows(rows.toStdString());
        VERIFY_CONTAINS(textOf(open.page), "Showing 1 of 3 calls");
        click(part(open.page, "clearFilters"));
        open.awaitRows(all());
        QCOMPARE(part<QComboBox>(open.page, qPrintable(chooser))->currentIndex(), 0);
    }

    void wordsApplyAsTheyAreTypedAndFollowTheLog() {
        OpenPage open(m_bed->home());
        open.search("tim");
        awaitText(open.page, "Only whole words match.");
        open.type("TIMED out");
        open.awaitRows("Ran npm test");

        m_past->run("true");
        m_past->run("make check");
        m_past->finish("timed out again");
        m_past->commit();
        open.page.logGrew();
        open.awaitRows("Ran npm test | Ran make check");
        awaitText(open.page, "Showing 2 of 5 calls");
        click(part(open.page, "back")); // one step, for all the typing
        QVERIFY(!open.page.question().isNarrow());
        QCOMPARE(part<QLineEdit>(open.page, "search")->text(), "");
    }

    void aHostIsTakenInAnySpelling() {
        const OpenPage open(m_bed->home());
        open.choose("searchKind", "Host");
        open.search("CDN.Example.test.");
        open.awaitRows(kInstall);
        open.search("cdn.example.test:80");
        awaitText(open.page, "No call matches");
        open.search("https://cdn.example.test/");
        awaitText(open.page, "Give a host and no URL");
    }

    void aPathSearchNamesApproversAndBlindSpots() {
        m_past->startSession("hooked", "/srv/shop", "hooked");
        m_past->commit();
        std::filesystem::create_directory_symlink(m_bed->folder("real"), m_bed->path("link"));
        m_past->read(m_bed->write("real/key", ""));
        m_past->commit();
        const OpenPage open(m_bed->home());
        open.search("/data/");
        awaitText(open.page, "The log cannot show:");
        open.awaitRows(kRead);
        QCOMPARE(open.table().model()->index(0, ui::CallModel::VerdictColumn).data().toString(),
                 "By auditor");
        const std::string note = textOf(*part(open.page, "blindSpots"));
        VERIFY_CONTAINS(note, "Calls that touched /data. The log cannot show:");
        VERIFY_CONTAINS(note, "What 2 commands read");
        VERIFY_CONTAINS(note, "1 hooked session");

        open.search(QString::fromStdString(m_bed->path("link/key")));
        open.awaitRows("Read " + m_bed->path("real/key"));
        open.search("\"/data/rates.csv\"");
        open.awaitRows(kRead);
        QVERIFY(!part(open.page, "blindSpots")->isVisible());
    }

    void aPatternShowsItsProgressAndCanBeCancelled() {
        OpenPage open(m_bed->home());
        open.choose("searchKind", "Pattern");
        auto* button = part<QPushButton>(*part(open.page, "noCalls"));
        open.search(R"(\d+ of \d+)");
        QVERIFY(part(open.page, "searchProgress")->isVisible());
        QCOMPARE(button->text(), "Cancel");
        button->click();
        open.page.logGrew();
        QVERIFY(!open.page.isBusy());
        VERIFY_CONTAINS(textOf(open.page), "The search was cancelled");
        QCOMPARE(open.rows(), "");

        button->click();
        open.awaitRows("Ran npm test");
        QVERIFY(!part(open.page, "searchProgress")->isVisible());
        open.search("(unclosed");
        awaitText(open.page, "This search cannot be run");
        button->click();
        open.awaitRows(all());
    }

    void totalsFollowTheFilterAndLeadToTheirCalls() {
        OpenPage open(m_bed->home());
        click(part(open.page, "totalsTab"));
        auto* totals = part<ui::TotalsTable>(open.page);
        const auto counts = [&](int row) {
            QStringList cells;
            for (const int column : {ui::TotalsTable::AgentColumn, ui::TotalsTable::CallsColumn,
                                     ui::TotalsTable::AskedColumn, ui::TotalsTable::BlockedColumn})
                cells.append(totals->item(row, column)->text());
            return cells.join(u' ');
        };
        QCOMPARE(counts(0), "coder 2 0 1");
        QCOMPARE(counts(1), "reviewer 1 1 0");
        QCOMPARE(unreachableControls(open.page).join("; "), "");
        QTest::mouseClick(totals->viewport(), Qt::LeftButton, {},
                          totals->visualItemRect(totals->item(0, ui::TotalsTable::BlockedColumn)).center());
        open.awaitRows(kInstall);
        QCOMPARE(totals->rowCount(), 1);
        QCOMPARE(counts(0), "coder 1 0 1");
    }

    void backReturnsFromALinkToTheFilterAndTheCall() {
        OpenPage open(m_bed->home());
        open.choose("agentFilter", "reviewer");
        open.awaitRows(kRead);
        awaitText(selectCall(open.page, kRead), "auditor");
        auto* story = part<ui::StoryPane>(open.page);
        Q_EMIT story->callsWanted({.host = "cdn.example.test"});
        open.awaitRows(kInstall);
        QCOMPARE(part<QLineEdit>(open.page, "search")->text(), "cdn.example.test");
        QCOMPARE(part<QComboBox>(open.page, "agentFilter")->currentIndex(), 0);

        click(part(open.page, "back"));
        open.awaitRows(kRead);
        awaitText(*story, "auditor");
        QCOMPARE(open.table().selectionModel()->selectedRows().size(), 1);

        Q_EMIT story->rowWanted(2); // the refusal, in the first call
        open.awaitRows(all());
        QCOMPARE(open.table().selectionModel()->selectedRows().at(0).row(), 0);
    }

    void appliesAndErasuresHaveRowsAndErasedWordsGo() {
        const json::array files{{{"path", "/srv/notes/a.txt"}}, {{"path", "/srv/notes/b.txt"}}};
        m_past->add(audit::EventType::ChangesApplied,
                    {{"workspace", "/srv/notes"}, {"files", files}, {"by", "cli"}, {"user", "auditor"}});
        m_past->add(audit::EventType::ChangesUndone,
                    {{"workspace", "/srv/notes"}, {"files", json::array(1, files[0])}, {"by", "recovery"}});
        m_past->commit();
        m_past.reset();
        OpenPage open(m_bed->home());
        open.awaitRows(all() + " | Applied 2 files in /srv/notes · by auditor" +
                       " | Undid a.txt in /srv/notes · after a crash");

        open.choose("decisionFilter", "Blocked");
        open.awaitRows(kInstall);
        QCOMPARE(m_bed->gatehouse({"erase", "--before", "now"}).err, "");
        open.page.logGrew();
        open.awaitRows("Called run_command · could not reach cdn.example.test:443 · erased");
        click(part(open.page, "clearFilters"));
        QVERIFY(eventually([&] { return open.rows().contains("Erased the text from before "); }));
    }

    void hostileTextStaysInert() {
        using namespace std::string_literals;
        const std::string hostile = "<img src=x>&amp;%1\x1b[2J\0\xff\u202e\n"s;
        const std::string path = "/" + hostile;
        m_past->startSession(hostile, path);
        m_past->start(hostile, {}, {});
        m_past->run(hostile);
        m_past->add(audit::EventType::AlertRaised, {{"kind", hostile}, {"reason", hostile}});
        m_past->read(path, "ask");
        m_past->approve(hostile);
        m_past->finish();
        m_past->add(audit::EventType::ChangesApplied,
                    {{"workspace", path},
                     {"files", json::array(1, json::object{{"path", path}})},
                     {"user", hostile}});
        m_past->commit();
        OpenPage open(m_bed->home());
        QVERIFY(eventually([&] { return open.rows().contains("Applied"); }));

        QStringList shown;
        const auto collect = [&](const QAbstractItemModel& model) {
            for (int row = 0; row < model.rowCount(); ++row)
                for (int column = 0; column < model.columnCount(); ++column) {
                    shown.append(model.index(row, column).data().toString());
                    const QString tip = model.index(row, column).data(Qt::ToolTipRole).toString();
                    QTextDocument rendered;
                    Qt::mightBeRichText(tip) ? rendered.setHtml(tip) : rendered.setPlainText(tip);
                    QCOMPARE(rendered.toPlainText().contains("<img"), tip.contains("img"));
                    shown.append(rendered.toPlainText());
                }
        };
        collect(*open.table().model());
        collect(*part<ui::TotalsTable>(open.page)->model());
        for (const char* chooser : {"agentFilter", "sessionFilter", "toolFilter", "alertFilter"}) {
            collect(*part<QComboBox>(open.page, chooser)->model());
            open.choose(chooser, "<img src=x>&amp;%1");
            awaitText(open.page, "Showing ");
            open.settle();
            QVERIFY2(open.table().isVisible(), chooser); // the choice is the bytes, not their escapes
            open.page.ask({});
        }
        open.page.ask({{.path = path}});
        open.settle();
        shown.append(QString::fromStdString(textOf(*part(open.page, "blindSpots"))).section(u'\n', 0, 0));
        shown.append(part<QLineEdit>(open.page, "search")->text());
        QTest::keyClick(part(open.page, "search"), Qt::Key_Return);
        QVERIFY(open.page.question().filter.path == path);

        QVERIFY(shown.filter("<img src=x>&amp;%1\\x1b[2J").size() > 20);
        for (const QString& text : shown)
            QVERIFY2(std::ranges::all_of(text, [](QChar letter) { return letter.isPrint(); }),
                     qPrintable(text));
    }

private:
    static constexpr const char* kInstall = "Ran npm install · could not reach cdn.example.test:443";
    static constexpr const char* kRead = "Read /data/rates.csv";

    static std::string all() {
        return fmt::format("{} | Ran npm test | Too much output | {}", kInstall, kRead);
    }

    std::optional<Testbed> m_bed;
    std::optional<Past> m_past;
};
GATEHOUSE_TEST(InsightsSearchTest)

} // namespace gatehouse::test

#include "search_test.moc"

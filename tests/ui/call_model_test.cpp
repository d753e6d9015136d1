#include "tests/ui/desk.h"
#include "tests/ui/written_log.h"
#include "ui/insights/call_model.h"
#include "ui/insights/call_table.h"
#include "ui/insights/inquiry.h"

#include <QAbstractItemModelTester>
#include <QScrollBar>
#include <QSignalSpy>

namespace gatehouse::test {

class CallModelTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void init() {
        m_bed.emplace();
        m_log.emplace(m_bed->home());
        m_inquiry.emplace(m_bed->home());
        m_model.emplace(m_bed->home(), *m_inquiry);
        new QAbstractItemModelTester(&*m_model, &*m_model);
    }

    void cleanup() {
        m_model.reset();
        m_inquiry.reset();
        m_log.reset();
        m_bed.reset();
    }

    void aRowFollowsItsCall() {
        m_log->startCalls(1);
        awaitRows(1);
        awaitCell(0, ui::CallModel::ActionColumn, "Running step 0");
        const QSignalSpy resets(&*m_model, &ui::CallModel::modelReset);

        m_log->add(0, audit::EventType::CallFinished,
                   {{"outcome", "ok"}, {"exit_code", 2}, {"duration_ms", 1500}});
        m_inquiry->catchUp();
        awaitCell(0, ui::CallModel::ActionColumn, "Ran step 0 · exit code 2");
        awaitCell(0, ui::CallModel::TookColumn, "1.5 s");
        QVERIFY(resets.isEmpty());
    }

    void filtersByAgent() {
        m_log->startCalls(3);
        m_log->startCalls(2, "reviewer");
        m_inquiry->ask({{.agent = "coder"}});
        m_inquiry->ask({{.agent = "reviewer"}});
        awaitRows(2);
        awaitCell(0, ui::CallModel::ActionColumn, "Running step 3");
        QVERIFY(eventually([&] { return m_inquiry->survey().census.calls == 5; }));

        m_log->startCalls(1);
        m_log->startCalls(1, "reviewer");
        awaitRows(3);
        QVERIFY(eventually([&] { return m_inquiry->survey().census.calls == 7; }));
    }

    void onlyTheLastQuestionIsAnswered() {
        m_log->startCalls(3);
        m_log->startCalls(2, "reviewer");
        awaitRows(5);
        QStringList heard;
        QObject listener;
        connect(&*m_inquiry, &ui::Inquiry::matched, &listener,
                [&](const ui::Matches& matches) { heard.append(QString::number(matches.seqs.size())); });
        connect(&*m_inquiry, &ui::Inquiry::stateChanged, &listener, [&] {
            if (m_inquiry->state() == ui::Inquiry::State::Failed) heard.append("a failure");
        });
        m_inquiry->ask({{.agent = "coder"}});
        m_inquiry->ask({{.pattern = "step"}});
        m_inquiry->ask({{.agent = "reviewer"}});
        QVERIFY(eventually([&] { return m_inquiry->isSettled(); }));
        QCOMPARE(heard.join(", "), "2");
        QCOMPARE(m_inquiry->survey().totals.at(0).agent, "reviewer");
    }

    void aLateDecisionPutsAnOldCallInItsPlace() {
        m_log->startCalls(3);
        m_log->add(2, audit::EventType::AccessDecided, {{"decision", "deny"}});
        m_inquiry->ask({{.decision = Decision::Deny}});
        awaitRows(1);
        m_log->add(0, audit::EventType::AccessDecided, {{"decision", "deny"}});
        awaitRows(2);
        awaitCell(0, ui::CallModel::ActionColumn, "Running step 0");
        awaitCell(0, ui::CallModel::VerdictColumn, "Partly blocked");
        awaitCell(1, ui::CallModel::ActionColumn, "Running step 2");
    }

    void aShorterLogLosesItsRows() {
        m_log->startCalls(5);
        awaitRows(5);
        changeLog(m_bed->home(), "DELETE FROM events WHERE seq >= 2");
        awaitRows(2);
    }

    void aCallThatIsGoneSaysSo() {
        m_log->startCalls(500);
        awaitRows(500);
        changeLog(m_bed->home(), "DELETE FROM events WHERE seq = 300");
        awaitCell(300, ui::CallModel::ActionColumn, "Event 300 cannot be read");
        awaitCell(301, ui::CallModel::ActionColumn, "Running step 301");
    }

    void newRowsLeaveSelectionAndScrollAlone_data() {
        QTest::addColumn<int>("more");
        QTest::newRow("a few") << 3;
        QTest::newRow("a flood") << 5000;
    }
    void newRowsLeaveSelectionAndScrollAlone() {
        QFETCH(int, more);
        ui::CallTable table(*m_model);
        table.show();
        m_log->startCalls(100);
        awaitRows(100);
        const auto showsLastRow = [&] {
            return table.viewport()->rect().contains(
                table.visualRect(m_model->index(m_model->rowCount() - 1, 0)));
        };
        QVERIFY(eventually(showsLastRow));

        table.selectRow(20);
        const int top = table.rowAt(0);
        m_log->startCalls(more);
        awaitRows(100 + more);
        QVERIFY(eventually([&] { return table.verticalScrollBar()->maximum() > more + 50; }));
        QCoreApplication::processEvents();
        QCOMPARE(table.rowAt(0), top);
        QCOMPARE(table.selectionModel()->selectedRows().at(0).row(), 20);

        QTest::keyClick(&table, Qt::Key_End);
        m_log->startCalls(50);
        awaitRows(150 + more);
        QVERIFY(eventually(showsLastRow));
        awaitCell(149 + more, ui::CallModel::ActionColumn, QString("Running step %1").arg(149 + more));
    }

private:
    void awaitRows(int count) {
        m_inquiry->catchUp();
        if (!eventually([&] { return m_inquiry->isSettled() && m_model->rowCount() == count; }))
            must<void>(fail("there are {} rows, not {}. {}", m_model->rowCount(), count,
                            m_inquiry->problem().message));
    }

    void awaitCell(int row, int column, const QString& text) {
        const auto cell = [&] { return m_model->index(row, column).data().toString(); };
        if (!eventually([&] { return cell() == text; }))
            must<void>(fail(R"(the cell says "{}", not "{}")", cell().toStdString(), text.toStdString()));
    }

    std::optional<Testbed> m_bed;
    std::optional<WrittenLog> m_log;
    std::optional<ui::Inquiry> m_inquiry;
    std::optional<ui::CallModel> m_model;
};
GATEHOUSE_TEST(CallModelTest)

} // namespace gatehouse::test

#include "call_model_test.moc"

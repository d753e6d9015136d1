#include "tests/ui/desk.h"
#include "tests/ui/written_log.h"
#include "ui/common/text_viewer.h"
#include "ui/insights/call_table.h"

#include <QComboBox>

#include <csignal>

namespace gatehouse::test {

/// The window, on the log of a real broker.
class InsightsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aCallAppearsLiveAndTellsItsStory() {
        Desk desk;
        QWidget& window = desk.openWindow();
        McpClient agent = desk.connectAgent({.agent = "coder"});
        const ToolResult result = agent.run("echo $((6 * 7)); echo $((7 * 8)) >&2; exit 3");
        const QWidget& story =
            selectCall(window, "Ran echo $((6 * 7)); echo $((7 * 8)) >&2; exit 3 · exit code 3");
        awaitText(story, "Output · exit code 3\n42\n");
        VERIFY_CONTAINS(textOf(story), "Standard error\n56\n");
        VERIFY_CONTAINS(textOf(story), "Allowed · coder");
        VERIFY_CONTAINS(textOf(story), "Rule: default.exec");
        VERIFY_CONTAINS(textOf(story), result.call());
        awaitText(story, ", verified");
        awaitText(window, "The log is whole.");
        awaitText(window, "1 live session · Isolation: namespace");
        QCOMPARE(unreachableControls(window).join("; "), "");
    }

    void theKeyboardLeadsToAStoryAndBack() {
        Desk desk;
        McpClient agent = desk.connectAgent();
        agent.call("read_file", {{"path", "absent.txt"}});
        agent.run("seq 5000");
        QWidget& window = desk.openWindow();
        awaitText(window, "2 calls");
        const auto press = [&](Qt::Key key) { QTest::keyClick(window.windowHandle(), key); };
        const QWidget& story = *part(window, "story");
        press(Qt::Key_Up);
        awaitText(story, "more not shown");
        for (const Qt::Key key : {Qt::Key_Return, Qt::Key_Tab, Qt::Key_Tab, Qt::Key_Tab, Qt::Key_Space})
            press(key);
        auto* viewer = part<ui::TextViewer>(story);
        VERIFY_CONTAINS(textOf(*viewer), "\n4999\n5000");
        viewer->close();

        desk.openWindow();
        press(Qt::Key_Escape);
        press(Qt::Key_Home);
        awaitText(story, "Tried to read absent.txt · failed");
        VERIFY_CONTAINS(textOf(story), "No such file");
    }

    void aWrappedCommandIsToldOnce() {
        Desk desk;
        QCOMPARE(desk.gatehouse({"run", "--", "tr", "a-z", "A-Z"}, {.input = "quiet"}).out, "QUIET");
        const QWidget& story = selectCall(desk.openWindow(), "Ran tr a-z A-Z");
        awaitText(story, "QUIET");
        VERIFY_CONTAINS(textOf(story), "Standard input\nquiet");
        VERIFY_CONTAINS(textOf(story), "wrapped session");
        VERIFY_LACKS(textOf(story), "arguments");
    }

    void aBlockedCallSaysWhy() {
        Desk desk;
        const std::string key = desk.write("home/.ssh/id_decoy", "decoy");
        QVERIFY(desk.connectAgent().call("read_file", {{"path", key}}).refused());
        const QWidget& story = selectCall(desk.openWindow(), "Tried to read " + key);
        awaitText(story, "credential store");
        VERIFY_CONTAINS(textOf(story), "Rule: builtin.credentials");
    }

    void aStoryFollowsItsCallAndNamesTheApprover() {
        Desk desk;
        const std::string file = desk.write("home/notes/todo.txt", "milk");
        McpClient agent = desk.connectAgent();
        const auto call = desk.askForFolder(agent, "notes");
        desk.awaitDialog();
        QWidget& window = desk.openWindow();
        const QWidget& story = selectCall(window, "Wants access to " + desk.path("home/notes"));
        awaitText(story, "Nobody has answered yet.");

        QTest::keyClick(window.windowHandle(), Qt::Key_R, Qt::ControlModifier);
        QVERIFY(QTest::qWaitForWindowActive(&desk.console->dialog()));
        QTest::keyClicks(part(desk.console->dialog(), "message"), "Only the list");
        desk.answer("allow");
        agent.finish(call);
        const std::string approver =
            "By " + textAt(desk.eventsOfType("consent.answered").at(0), "user") + ", in the console";
        awaitText(story, approver);
        VERIFY_CONTAINS(textOf(story), "For the session");
        VERIFY_CONTAINS(textOf(story), "Only the list");

        agent.call("read_file", {{"path", file}});
        awaitText(selectCall(window, "Read " + file), "milk");
        VERIFY_CONTAINS(textOf(story), approver);
    }

    void filtersNarrowTheListAndKeepTheSelection() {
        Desk desk;
        desk.write("home/project/a.txt", "a");
        desk.connectAgent({.agent = "coder"}).run("true");
        desk.connectAgent({.agent = "reviewer"}).call("read_file", {{"path", "a.txt"}});
        QWidget& window = desk.openWindow();
        awaitText(selectCall(window, "Read a.txt"), "Allowed · reviewer");

        part<QComboBox>(window, "agentFilter")->setCurrentText("reviewer");
        awaitText(window, "Showing 1 of 2 calls");
        QCOMPARE(part<ui::CallTable>(window)->selectionModel()->selectedRows().size(), 1);
        part<QComboBox>(window, "decisionFilter")->setCurrentText("Blocked or denied");
        awaitText(window, "No call matches");
        VERIFY_CONTAINS(textOf(window), "No call selected");
        click(part<QPushButton>(*part(window, "noCalls")));
        awaitText(window, "\n2 calls\n");
    }

    void anEmptyConsoleNamesTheNextSteps() {
        Desk desk;
        QWidget& window = desk.openWindow();
        awaitText(window, "gatehouse run -- ls");
        awaitText(window, "Broker not running");
        click(part(window, "startBroker"));
        awaitText(window, "Broker running");
        desk.endBroker(SIGTERM);
        awaitText(window, "Broker not running");
    }

    void aBrokenPolicyIsReported() {
        Desk desk;
        desk.writePolicy("version = 1\n[consent]\ntimeuot = \"1m\"\n");
        const McpClient agent = desk.connectAgent();
        awaitText(*part(desk.openWindow(), "trouble"), "timeuot");
    }

    void tamperingTurnsTheBanner_data() {
        QTest::addColumn<QString>("sql");
        QTest::addColumn<int>("firstBad");
        QTest::newRow("edited") << "UPDATE events SET body = replace(body, 'coder', 'other') WHERE seq = 2"
                                << 2;
        QTest::newRow("removed") << "DELETE FROM events WHERE seq = 1" << 1;
        QTest::newRow("cut off") << "DELETE FROM events WHERE seq >= 3" << 3;
    }
    void tamperingTurnsTheBanner() {
        QFETCH(QString, sql);
        QFETCH(int, firstBad);
        Desk desk;
        WrittenLog(desk.home()).startCalls(5);
        QWidget& window = desk.openWindow();
        awaitText(window, "The log is whole.");
        awaitText(selectCall(window, "Running step 0"), "Event 0, verified");

        changeLog(desk.home(), sql.toStdString());
        QTest::keyClick(window.windowHandle(), Qt::Key_F5);
        awaitText(window, fmt::format("The log is broken at event {}.", firstBad));
        VERIFY_CONTAINS(textOf(window), "Event 0, in a broken log");
    }

    void aRolledBackLogIsNoticed() {
        Desk desk;
        std::optional<WrittenLog> log(desk.home());
        log->startCalls(2);
        const std::string attach = fmt::format("ATTACH '{}' AS earlier; ", desk.path("earlier.db"));
        changeLog(desk.home(), attach + "CREATE TABLE earlier.head AS SELECT * FROM main.head");
        log->startCalls(2);
        log.reset();
        QWidget& window = desk.openWindow();
        awaitText(window, "The log is whole.");

        changeLog(desk.home(),
                  attach + "DELETE FROM events WHERE seq >= 2; DELETE FROM payloads WHERE seq >= 2; DELETE "
                           "FROM main.head; INSERT INTO main.head SELECT * FROM earlier.head");
        QCOMPARE(desk.gatehouse({"verify"}).status, 0); // by itself, the older log is whole
        click(part(window, "verify"));
        awaitText(window, "The log is broken at event 2.");
    }

    void aCheckCanBeCancelled() {
        Desk desk;
        WrittenLog(desk.home()).startCalls(1);
        QWidget& window = desk.openWindow();
        awaitText(window, "The log is whole.");
        auto* verify = part<QPushButton>(window, "verify");
        verify->click();
        QCOMPARE(verify->text(), "Cancel");
        verify->click();
        VERIFY_CONTAINS(textOf(window), "The check was cancelled.");
        verify->click();
        awaitText(window, "The log is whole.");
    }

    void aFileThatIsNoLogIsExplained() {
        Desk desk;
        desk.write("gatehouse/audit.db", "These are not the bytes of a database.");
        QWidget& window = desk.openWindow();
        awaitText(window, "The log cannot be read");
        awaitText(window, "The log is broken");
    }
};
GATEHOUSE_TEST(InsightsTest)

} // namespace gatehouse::test

#include "insights_test.moc"

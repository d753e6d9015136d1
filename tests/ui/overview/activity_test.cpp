#include "tests/ui/overview/overview_desk.h"

#include <QLabel>
#include <QTimer>

#include <unistd.h>

namespace gatehouse::test {

/// The Overview while agents work.
class ActivityTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void initTestCase() { preparePictures(); }

    void statusMeasuresEachSessionsOwnProcesses() {
        OverviewDesk desk;
        McpClient busy = desk.connectAgent({.agent = "busy"});
        const McpClient idle = desk.connectAgent({.agent = "idle"});
        busy.start("run_command",
                   {{"command", "python3 -c 'held = b\"x\" * (64 << 20)\nwhile True: pass' & wait"}});
        json::object session;
        QVERIFY(eventually([&] {
            session = desk.sessionOf("busy");
            return integerAt(session, "memory") > (64 << 20) && integerAt(session, "cpu_percent") > 0;
        }));
        QCOMPARE(textAt(objectAt(session, "call"), "tool"), "run_command");
        QCOMPARE(integerAt(desk.sessionOf("idle"), "memory"), 0);
        QVERIFY(!desk.sessionOf("idle").contains("call"));
        VERIFY_CONTAINS(desk.gatehouse({"status"}).out, "run_command python3 -c");
        awaitText(*awaitPart<QWidget>(desk.openOverview(), textAt(session, "id")), " MiB");
    }

    void theLevelShowsInTheRowTheDialogAndTheStory() {
        if (::access("/usr/bin/runsc", X_OK) != 0) QSKIP("the package runsc is not installed");
        OverviewDesk desk;
        McpClient agent = desk.connectAgent({.agent = "coder"});
        QWidget& page = desk.openOverview();
        awaitText(page, "Tools sandboxed");
        desk.writePolicy("version = 1\n[defaults]\nisolation = 'gvisor'\n");
        QCOMPARE(agent.run("uname -r").exitCode(), 0);
        awaitText(page, "Tools in gVisor");
        QWidget& window = *desk.console->window();
        lookAtEverySize(window, "level-overview");

        window.resize(1360, 860);
        QTest::keyClick(&window, Qt::Key_3, Qt::ControlModifier);
        const QWidget& story = selectCall(window, "Ran uname -r");
        awaitText(story, "gVisor · has a kernel of its own");
        VERIFY_CONTAINS(textOf(story), "which files it read is not recorded");
        lookAt(window, "level-story");

        desk.askForFolder(agent, "notes");
        awaitText(desk.awaitDialog(), "gVisor · has a kernel of its own");
        lookAt(desk.awaitDialog(), "level-dialog");
    }

    void cutsRestoresAndStops() {
        OverviewDesk desk;
        McpClient agent = desk.connectAgent({.agent = "<b>&amp;%2"});
        const auto call = agent.start("run_command", {{"command", "sleep 600 # \x1b<i>"}});
        QWidget& page = desk.openOverview();
        const auto network = [&] { return textAt(desk.sessionOf("<b>&amp;%2"), "network"); };
        awaitText(page, "<b>&amp;%2");
        awaitText(page, "sleep 600 # \\x1b<i>");

        click(awaitPart(page, "network"));
        awaitText(page, "Network cut");
        QCOMPARE(network(), "cut");
        click(awaitPart(page, "network")); // the rest of a run of clicks
        QCOMPARE(network(), "cut");
        desk.pass(std::chrono::seconds(1));
        click(awaitPart(page, "network"));
        QVERIFY(eventually([&] { return network() == "on"; }));

        click(awaitPart(page, "stop"));
        QTest::keyClick(awaitPart<QDialog>(page), Qt::Key_Return);
        QCOMPARE(network(), "on"); // Enter cancels
        click(awaitPart(page, "stop"));
        click(awaitPart(page, "confirm"));
        VERIFY_CONTAINS(agent.finish(call).text, "The user stopped this session");
        awaitText(page, "No agent is at work");
    }

    void aRowThatHasJustMovedRestoresNoNetwork() {
        OverviewDesk desk;
        McpClient agent = desk.connectAgent({.agent = "cut"});
        const std::string id = textAt(desk.sessionOf("cut"), "id");
        QCOMPARE(desk.gatehouse({"sessions", "cut", id}).status, 0);
        const QWidget& page = desk.openOverview();
        const QWidget& row = *awaitPart<QWidget>(page, id);
        desk.askForFolder(agent, "first");
        awaitText(*part(page, "waiting"), "first");
        QCoreApplication::processEvents();
        const int top = row.mapTo(&page, QPoint()).y();
        desk.pass(std::chrono::seconds(1));

        desk.askForFolder(agent, "second");
        awaitText(*part(page, "waiting"), "second");
        QVERIFY(eventually([&] { return row.mapTo(&page, QPoint()).y() > top; }));
        click(awaitPart(row, "network"));
        QCOMPARE(textAt(desk.sessionOf("cut"), "network"), "cut");
    }

    void deniesOrLeadsToTheDialog() {
        OverviewDesk desk;
        McpClient agent = desk.connectAgent();
        const auto first = desk.askForFolder(agent, "first");
        desk.awaitDialog("first");
        desk.askForFolder(agent, "second");
        QWidget& page = desk.openOverview();
        const QWidget& list = *part(page, "waiting");
        awaitText(page, "2 requests waiting for you");
        awaitText(page, "Waiting for your answer");
        QVERIFY(eventually([&] { return !textOf(page).contains("Looking for"); }));
        QCOMPARE(unreachableControls(*page.window()).join("; "), "");

        click(list.findChildren<QPushButton*>("review").at(1));
        desk.awaitDialog("second");
        click(awaitPart(list, "deny"));
        QVERIFY(!flagAt(agent.finish(first).facts, "granted"));
        awaitText(page, "1 request waiting for you");
        click(awaitPart(list, "deny")); // it has just moved under the pointer
        QCOMPARE(desk.pendingRequests().size(), 1U);
        desk.pass(std::chrono::seconds(1));
        click(awaitPart(list, "deny"));
        awaitText(list, "Nothing needs your answer");
        QCOMPARE(textAt(desk.eventsOfType("consent.answered").at(1), "by"), "console");
    }

    void hasNoTimerWhileIdleOrHidden() {
        OverviewDesk desk;
        McpClient agent = desk.connectAgent();
        QWidget& page = desk.openOverview();
        const auto call = agent.start("run_command", {{"command", "sleep 600"}});
        awaitText(page, "iB");
        QVERIFY(eventually([&] { return ticks(page); }));
        click(part(*page.window(), "insightsPlace"));
        QVERIFY(!ticks(page));

        click(part(*page.window(), "overviewPlace"));
        agent.cancel(call);
        awaitText(page, "Idle");
        QVERIFY(eventually([&] { return !ticks(page); }));
    }

    void showsABusyDay() {
        OverviewDesk desk;
        desk.write("home/.claude.json", "{}\n");
        desk.write("home/.codex/config.toml", "");
        desk.write("home/.gemini/settings.json", "{}\n");
        QCOMPARE(desk.gatehouse({"connect", "codex"}).status, 0);
        McpClient coder =
            desk.meetChangedTool({.agent = "codex", .workspace = desk.folder("home/projects/billing")});
        coder.start("run_command", {{"command", "python3 -c 'while True: sum(range(9 ** 6))'"}});
        desk.writePolicy(desk.read("gatehouse/policy.toml") + "agents = [\"codex\"]\n");
        McpClient writer =
            desk.connectAgent({.agent = "gemini", .workspace = desk.folder("home/projects/handbook")});
        desk.askForFolder(writer, "reference/tax-tables");
        desk.awaitDialog();
        coder.start("tracker__create_issue", {{"title", "Rounding"}});
        const RunningCommand wrapped = desk.start({"run", "--agent", "builder", "--", "sleep", "600"});
        QCOMPARE(desk.hook(desk.folder("home/projects/website")).status, 0);
        QCOMPARE(desk.gatehouse({"sessions", "cut", textAt(desk.sessionOf("gemini"), "id")}).status, 0);

        QWidget& page = desk.openOverview();
        for (const char* words : {"4 live sessions, 2 requests", "Fully sandboxed", "MCP server", "MiB",
                                  "1 of 3 connected", "The server tracker changed its tool"})
            awaitText(page, words);
        const std::string sessions = textOf(*part(page, "sessions"));
        QVERIFY(sessions.find("For codex") < sessions.find("gemini"));
        const QWidget& hooked = *awaitPart<QWidget>(page, textAt(desk.sessionOf("claude"), "id"));
        VERIFY_CONTAINS(textOf(hooked), "Not sandboxed");
        QVERIFY(!part(hooked, "network")->isEnabled());
        VERIFY_CONTAINS(desk.gatehouse({"status"}).out, "codex/tracker");
        lookAtEverySize(*page.window(), "overview");

        awaitPart(page, "showAlert")->click();
        awaitText(*awaitPart<QWidget>(*page.window(), "story"), "mails it");
    }

private:
    static bool ticks(const QWidget& page) {
        return std::ranges::any_of(page.findChildren<QTimer*>(), &QTimer::isActive);
    }
};
GATEHOUSE_TEST(ActivityTest)

} // namespace gatehouse::test

#include "activity_test.moc"

#include "tests/ui/desk.h"

#include <QComboBox>
#include <QLineEdit>
#include <QRadioButton>

#include <csignal>

namespace gatehouse::test {

using namespace std::chrono_literals;

/// What the dialog's answers do, through a real broker.
class AnswersTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void allowRunsTheCommand() {
        Desk desk;
        askAboutCommands(desk);
        McpClient agent = desk.connectAgent({.agent = "coder"});
        const auto call = agent.start("run_command", {{"command", "echo $((6 * 7))"}});
        auto& dialog = desk.awaitDialog("coder wants to run a command");
        VERIFY_CONTAINS(textOf(dialog), "echo $((6 * 7))");
        VERIFY_CONTAINS(textOf(dialog), "Your rule “careful” says to ask.");
        QVERIFY(part<QRadioButton>(dialog, "once")->isChecked());

        desk.answer("allow");
        QCOMPARE(agent.finish(call).out(), "42\n");
        QVERIFY(eventually([&] { return !dialog.isVisible(); }));
        const json::object answer = desk.eventsOfType("consent.answered").at(0);
        QCOMPARE(textAt(answer, "by"), "console");
        QCOMPARE(textAt(answer, "scope"), "once");
        QVERIFY(grantsOf(desk).empty());
    }

    void denyTellsTheAgentWhy() {
        Desk desk;
        askAboutCommands(desk);
        McpClient agent = desk.connectAgent();
        const auto call = agent.start("run_command", {{"command", "make deploy"}});
        auto& dialog = desk.awaitDialog();
        QTest::keyClicks(part<QLineEdit>(dialog, "message"), "Run the tests first");
        desk.answer("deny");
        const ToolResult result = agent.finish(call);
        QVERIFY(result.refused());
        VERIFY_CONTAINS(result.text, "Run the tests first");
    }

    void keyboardAloneCanAllow() {
        Desk desk;
        askAboutCommands(desk);
        McpClient agent = desk.connectAgent();
        const auto call = agent.start("run_command", {{"command", "echo typed"}});
        auto& dialog = desk.awaitDialog();
        desk.pass(1s);
        QVERIFY(eventually([&] { return part(dialog, "allow")->isEnabled(); }));
        QTest::keyClick(dialog.windowHandle(), Qt::Key_Backtab, Qt::ShiftModifier);
        QTest::keyClick(dialog.windowHandle(), Qt::Key_Space);
        QCOMPARE(agent.finish(call).out(), "typed\n");
    }

    void theGrantIsTheOneShown_data() {
        QTest::addColumn<QString>("scope");
        QTest::addColumn<QString>("button");
        QTest::newRow("session") << "session" << "Allow this session";
        QTest::newRow("timed") << "timed" << "Allow for 1 hour";
        QTest::newRow("always") << "always" << "Allow always";
    }
    void theGrantIsTheOneShown() {
        QFETCH(QString, scope);
        QFETCH(QString, button);
        Desk desk;
        McpClient agent = desk.connectAgent();
        const auto call = desk.askForFolder(agent, "notes");
        auto& dialog = desk.awaitDialog("wants to read the folder");
        QVERIFY(part<QRadioButton>(dialog, "session")->isChecked());
        click(part(dialog, qPrintable(scope)));
        QCOMPARE(part<QPushButton>(dialog, "allow")->text(), button);
        VERIFY_CONTAINS(textOf(dialog), "reading everything in " + desk.path("home/notes") + ",");

        const Time before = currentTime();
        desk.answer("allow");
        QVERIFY(flagAt(agent.finish(call).facts, "granted"));
        const protocol::Grant grant = must(protocol::readGrant(grantsOf(desk).at(0).as_object()));
        QCOMPARE(grant.target, desk.path("home/notes"));
        QCOMPARE(grant.capability, Capability::FsRead);
        QCOMPARE(std::string(nameOf(grant.scope())), scope.toStdString());
        if (grant.expires) QVERIFY(*grant.expires >= before + 1h && *grant.expires <= currentTime() + 1h);
    }

    void aGrantStopsPromptsUntilItIsRevoked() {
        Desk desk;
        const std::string file = desk.write("home/notes/todo.txt", "milk");
        McpClient agent = desk.connectAgent();
        const auto call = desk.askForFolder(agent, "notes");
        auto& dialog = desk.awaitDialog();
        desk.answer("allow");
        agent.finish(call);
        VERIFY_CONTAINS(agent.call("read_file", {{"path", file}}).text, "milk");
        QCOMPARE(desk.eventsOfType("consent.requested").size(), 1U);
        QVERIFY(eventually([&] { return !dialog.isVisible(); }));

        QCOMPARE(desk.gatehouse({"grants", "revoke", textAt(grantsOf(desk).at(0).as_object(), "id")}).status,
                 0);
        agent.start("read_file", {{"path", file}});
        desk.awaitDialog("notes");
    }

    void aDenialCanBeRememberedToo() {
        Desk desk;
        const std::string file = desk.write("home/notes/todo.txt", "milk");
        McpClient agent = desk.connectAgent();
        const auto call = desk.askForFolder(agent, "notes");
        click(part(desk.awaitDialog(), "always"));
        desk.answer("deny");
        QVERIFY(!flagAt(agent.finish(call).facts, "granted"));
        QVERIFY(agent.call("read_file", {{"path", file}}).refused());
        QCOMPARE(desk.eventsOfType("consent.requested").size(), 1U);
    }

    void aTimeoutDeniesOnceAndLeadsToTheCall() {
        Desk desk;
        desk.writePolicy("version = 1\n[consent]\ntimeout = \"1s\"\n");
        McpClient agent = desk.connectAgent();
        const auto call = desk.askForFolder(agent, "notes");
        auto& dialog = desk.awaitDialog("notes");
        awaitText(dialog, "Denied: no answer came in time");
        QVERIFY(!flagAt(agent.finish(call).facts, "granted"));
        const auto answers = desk.eventsOfType("consent.answered");
        QCOMPARE(answers.size(), 1U);
        QCOMPARE(textAt(answers[0], "by"), "timeout");
        QVERIFY(grantsOf(desk).empty());

        click(part(dialog, "showCall"));
        awaitText(desk.openWindow(), "No answer came in time");
    }

    void usingTheDialogStopsItsClock() {
        Desk desk;
        McpClient agent = desk.connectAgent();
        desk.askForFolder(agent, "notes");
        auto& dialog = desk.awaitDialog();
        awaitText(dialog, "Denied automatically in");
        QTest::keyClicks(part(dialog, "message"), "hm");
        awaitText(dialog, "Clock stopped at");
        QVERIFY(desk.awaitRequest().held);

        desk.pass(ui::ConsentDialog::kUseLasts);
        awaitText(dialog, "Denied automatically in");
        QVERIFY(!desk.awaitRequest().held);
    }

    void aWithdrawnRequestCannotBeAllowed() {
        Desk desk;
        McpClient agent = desk.connectAgent();
        const auto call = desk.askForFolder(agent, "notes");
        auto& dialog = desk.awaitDialog();
        const std::string id = desk.awaitRequest().id;
        desk.pass(1s);
        QVERIFY(eventually([&] { return part(dialog, "allow")->isEnabled(); }));

        agent.cancel(call);
        awaitText(dialog, "Withdrawn");
        QVERIFY(!part(dialog, "allow")->isEnabled());
        QCOMPARE(desk.gatehouse({"consent", "allow", id}).status, 1);
        QCOMPARE(textAt(desk.eventsOfType("consent.answered").at(0), "by"), "withdrawn");
        desk.pass(ui::ConsentDialog::kEndingLingers);
        QVERIFY(eventually([&] { return !dialog.isVisible(); }));
    }

    void anAnswerFromTheCommandLineIsShown() {
        Desk desk;
        McpClient agent = desk.connectAgent();
        desk.askForFolder(agent, "notes");
        auto& dialog = desk.awaitDialog();
        QCOMPARE(desk.gatehouse({"consent", "allow", desk.awaitRequest().id}).status, 0);
        awaitText(dialog, "Already allowed");
    }

    void aLostConsoleLeavesTheRequestWaiting() {
        Desk desk;
        McpClient agent = desk.connectAgent();
        desk.askForFolder(agent, "notes");
        QTest::keyClicks(part(desk.awaitDialog(), "message"), "hm");
        awaitText(desk.console->dialog(), "Clock stopped at");
        desk.console.reset();
        QVERIFY(eventually([&] { return !desk.awaitRequest().held; }));
        QVERIFY(desk.eventsOfType("consent.answered").empty());

        desk.console.emplace(desk.home());
        desk.awaitDialog("notes");
    }

    void aLostBrokerEndsTheQuestion() {
        Desk desk;
        McpClient agent = desk.connectAgent();
        desk.askForFolder(agent, "notes");
        auto& dialog = desk.awaitDialog();
        desk.pass(1s);
        QVERIFY(eventually([&] { return part(dialog, "allow")->isEnabled(); }));
        desk.endBroker(SIGKILL);
        awaitText(dialog, "The connection to the broker was lost");
        QVERIFY(!part(dialog, "allow")->isEnabled());
    }

    void identicalRequestsMergeForOneAgentOnly() {
        Desk desk;
        McpClient first = desk.connectAgent({.agent = "first"});
        McpClient second = desk.connectAgent({.agent = "second"});
        std::vector<McpClient::RequestId> calls(50);
        std::ranges::generate(calls, [&] { return desk.askForFolder(first, "notes"); });
        auto& dialog = desk.awaitDialog("first");
        awaitText(dialog, "One answer settles 50 identical calls");
        desk.askForFolder(second, "notes");
        awaitText(dialog, "1 of 2");

        desk.answer("allow");
        for (const auto call : calls)
            QVERIFY(flagAt(first.finish(call).facts, "granted"));
        VERIFY_LACKS(textOf(desk.awaitDialog("second")), "identical");
    }

    void allowedCallsFinishWhileAPromptWaits() {
        Desk desk;
        McpClient agent = desk.connectAgent();
        desk.askForFolder(agent, "notes");
        desk.awaitDialog();
        QCOMPARE(agent.run("echo meanwhile").out(), "meanwhile\n");
        QCOMPARE(desk.pendingRequests().size(), 1U);
    }

private:
    static json::array grantsOf(const Testbed& bed) {
        return bed.gatehouseJson({"grants", "list"}).as_array();
    }
};
GATEHOUSE_TEST(AnswersTest)

} // namespace gatehouse::test

#include "answers_test.moc"

#include "broker/protocol/client.h"
#include "tests/ui/desk.h"

#include <QSignalSpy>

#include <sys/socket.h>

namespace gatehouse::test {

/// How the console starts and ends.
class LaunchTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void badUsageIsExplained_data() {
        QTest::addColumn<QString>("word");
        QTest::addColumn<QString>("advice");
        QTest::newRow("unknown") << "--reqests" << "--help";
        QTest::newRow("no folder") << "--home" << "--home needs a folder";
    }
    void badUsageIsExplained() {
        QFETCH(QString, word);
        QFETCH(QString, advice);
        const Testbed bed;
        const CommandResult result = startConsole(bed, {word.toStdString()}).finish();
        QCOMPARE(result.status, 2);
        VERIFY_CONTAINS(result.err, advice.toStdString());
    }

    void aMissingDisplayIsExplained() {
        const Testbed bed;
        for (const char* platform : {"", "no-such-platform"}) {
            const CommandResult result = startConsole(bed, {}, platform).finish();
            QCOMPARE(result.status, 3);
            VERIFY_CONTAINS(result.err, "WAYLAND_DISPLAY");
        }
    }

    void aSecondLaunchGoesToTheFirst() {
        const Testbed bed;
        auto seat = must(ui::takeSeatOrHandOver(bed.home(), ui::Purpose::Requests));
        const ui::SingleInstance first(std::move(seat).value());
        std::vector<ui::Purpose> heard;
        connect(&first, &ui::SingleInstance::launched,
                [&](ui::Purpose purpose) { heard.push_back(purpose); });

        RunningCommand second = startConsole(bed, {});
        QVERIFY(eventually([&] { return heard.size() == 1; }));
        QCOMPARE(second.finish().status, 0);
        RunningCommand third = startConsole(bed, {"--requests"});
        QVERIFY(eventually([&] { return heard.size() == 2; }));
        QCOMPARE(third.finish().status, 0);
        QCOMPARE(heard, (std::vector{ui::Purpose::Window, ui::Purpose::Requests}));
    }

    void withNothingToAskTheProgramExits() {
        const Testbed bed;
        QCOMPARE(startConsole(bed, {"--requests"}).finish().status, 0);
        QCOMPARE(bed.gatehouse({"run", "--", "true"}).status, 0);
        QCOMPARE(startConsole(bed, {"--requests"}).finish().status, 0);
    }

    void theBrokerStartsItForARequest() {
        Testbed bed;
        bed.environment.merge(desktopOf(bed, "offscreen"));
        bed.environment["WAYLAND_DISPLAY"] = bed.path("no-display"); // tells the broker of a desktop
        askAboutCommands(bed);
        McpClient agent(bed);
        agent.start("run_command", {{"command", "true"}});
        QVERIFY(eventually([&] { return bed.has("gatehouse/console.sock"); }));
        QVERIFY(!must(ui::takeSeatOrHandOver(bed.home(), ui::Purpose::Requests)));

        QCOMPARE(bed.gatehouse({"consent", "deny", bed.awaitRequest().id}).status, 0);
        QVERIFY(eventually(
            [&] { return must(ui::takeSeatOrHandOver(bed.home(), ui::Purpose::Requests)).has_value(); }));
    }

    void startedForRequestsItEndsWithTheLast() {
        Desk desk;
        desk.console.reset();
        McpClient agent = desk.connectAgent();
        desk.askForFolder(agent, "notes");
        desk.awaitRequest();
        desk.console.emplace(desk.home());
        const QSignalSpy finished(&*desk.console, &ui::Console::finished);
        desk.console->open(ui::Purpose::Requests);
        auto& dialog = desk.awaitDialog();
        QVERIFY(!desk.console->window());
        QVERIFY(finished.isEmpty());
        dialog.close();
        QVERIFY(eventually([&] { return !finished.isEmpty(); }));
    }

    void aBrokerThatCameWhileAnotherWasGoingIsFound() {
        Desk desk;
        const auto where = must(protocol::addressOf(desk.home(), protocol::Door::Control));
        Fd going(::socket(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC | SOCK_NONBLOCK, 0));
        QCOMPARE(::bind(going.get(), reinterpret_cast<const sockaddr*>(&where.address), sizeof where.address),
                 0);
        QCOMPARE(::listen(going.get(), SOMAXCONN), 0);
        Fd unanswered;
        QVERIFY(eventually([&] {
            if (!unanswered) unanswered = Fd(::accept4(going.get(), nullptr, nullptr, SOCK_CLOEXEC));
            return unanswered && waitReadable(unanswered.get(), Duration(1));
        }));
        going.reset();

        McpClient agent(desk);
        agent.request("tools/list");
        QTest::qWait(100); // it learns of the new socket while it still has the old one
        unanswered.reset();
        QVERIFY(eventually([&] { return desk.console->link().state() == ui::BrokerLink::State::Online; }));
    }

    void closingTheWindowAnswersNothing() {
        Desk desk;
        McpClient agent = desk.connectAgent();
        const QSignalSpy finished(&*desk.console, &ui::Console::finished);
        QWidget& window = desk.openWindow();
        const auto call = desk.askForFolder(agent, "notes");
        desk.awaitDialog();
        window.close();
        QCoreApplication::processEvents();
        QVERIFY(desk.console->dialog().isVisible());
        QVERIFY(finished.isEmpty());

        desk.answer("allow");
        QVERIFY(flagAt(agent.finish(call).facts, "granted"));
        QVERIFY(eventually([&] { return !finished.isEmpty(); }));
    }

private:
    static Environment desktopOf(const Testbed& bed, const char* platform) {
        // Without an address, Qt would look for the session bus of whoever runs the tests.
        return {{"QT_QPA_PLATFORM", platform},
                {"DBUS_SESSION_BUS_ADDRESS", "unix:path=" + bed.path("no-bus")}};
    }

    static RunningCommand startConsole(const Testbed& bed, std::vector<std::string> words,
                                       const char* platform = "offscreen") {
        Launch launch = bed.launch(std::move(words), {.variables = desktopOf(bed, platform)});
        launch.arguments.front() = protocol::programPath(protocol::Program::Console);
        return RunningCommand(std::move(launch));
    }
};
GATEHOUSE_TEST(LaunchTest)

} // namespace gatehouse::test

#include "launch_test.moc"

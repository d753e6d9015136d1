#include "tests/ui/overview/overview_desk.h"
#include "ui/overview/autostart.h"

#include <QCheckBox>
#include <QClipboard>
#include <QFileDialog>
#include <QLineEdit>

namespace gatehouse::test {

/// The first start, and the same sections later.
class SetUpTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void initTestCase() { preparePictures(); }

    void greetsUntilTheFirstSession() {
        OverviewDesk desk;
        desk.write("home/.claude.json", "{}\n");
        desk.write("home/.codex/config.toml", "");
        QWidget& page = desk.openOverview();
        for (const char* words : {"Welcome to Gatehouse", "Ready for agents", "Claude Code"})
            awaitText(page, words);
        QCOMPARE(unreachableControls(*page.window()).join("; "), "");
        lookAtEverySize(*page.window(), "welcome");

        desk.connectAgent().close();
        awaitText(page, "No agent is at work");
        VERIFY_LACKS(textOf(page), "This machine");
        lookAtEverySize(*page.window(), "quiet");
        QTest::keyClick(page.window()->windowHandle(), Qt::Key_Comma, Qt::ControlModifier);
        awaitText(page, "This machine");
    }

    void theCheckNamesAProblemUntilItIsMended() {
        OverviewDesk desk;
        desk.writePolicy("version = 1\n[consent]\ntimeuot = \"1m\"\n");
        QWidget& page = desk.openOverview();
        awaitText(page, "Policy: needs a fix");
        VERIFY_CONTAINS(textOf(page), "timeuot");
        lookAt(*page.window(), "problem");
        desk.writePolicy("version = 1\n");
        click(part(page, "checkAgain"));
        awaitText(page, "Ready for agents");
    }

    void connectsAfterShowingTheChangeAndDisconnects() {
        OverviewDesk desk;
        const std::string before = "# mine <b>\nmodel = \"small\"\n";
        desk.write("home/.codex/config.toml", before);
        QWidget& page = desk.openOverview();
        const auto go = [&](const char* preview, const char* result) {
            click(awaitPart(page, "codex"));
            QDialog& dialog = *awaitPart<QDialog>(page);
            const std::string untouched = desk.read("home/.codex/config.toml");
            awaitText(dialog, preview);
            QCOMPARE(desk.read("home/.codex/config.toml"), untouched);
            lookAt(dialog, "before-" + dialog.windowTitle().section(u' ', 0, 0).toLower());
            click(awaitPart(dialog, "confirm"));
            dialog.reject(); // not while it changes files
            QVERIFY(dialog.isVisible());
            awaitText(dialog, result);
            lookAt(dialog, "after-" + dialog.windowTitle().section(u' ', 0, 0).toLower());
            click(awaitPart(dialog, "close"));
        };
        go("+[mcp_servers.gatehouse]", "is connected");
        VERIFY_CONTAINS(desk.read("home/.codex/config.toml"), "[mcp_servers.gatehouse]");
        awaitText(page, "1 of 1 connected");
        go("-[mcp_servers.gatehouse]", "is disconnected");
        QCOMPARE(desk.read("home/.codex/config.toml"), before);
        awaitText(page, "0 of 1 connected");
    }

    void theTrialOfAServerDoesNotEndTheGreeting() {
        OverviewDesk desk;
        desk.write("home/.codex/config.toml", "[mcp_servers.brief]\ncommand = \"true\"\n");
        QCOMPARE(desk.gatehouse({"connect", "codex"}).status, 0);
        QVERIFY(!desk.eventsOfType("session.started").empty());
        const QWidget& page = desk.openOverview();
        awaitText(page, "1 of 1 connected");
        VERIFY_CONTAINS(textOf(page), "Welcome to Gatehouse");
    }

    void aBrokenConfigIsNamedAndOffersNoConnect() {
        OverviewDesk desk;
        desk.write("home/.codex/config.toml", "model = \n");
        QWidget& page = desk.openOverview();
        click(awaitPart(page, "codex"));
        const QDialog& dialog = *awaitPart<QDialog>(page);
        awaitText(dialog, "That did not work");
        VERIFY_CONTAINS(textOf(dialog), "config.toml");
        QVERIFY(!part(dialog, "confirm")->isVisible());
    }

    void anotherAppGetsAnEntryForThePickedFolder() {
        OverviewDesk desk;
        const std::string folder = desk.folder("home/café menu");
        QWidget& page = desk.openOverview();
        click(awaitPart(page, "otherApp"));
        QDialog& dialog = *awaitPart<QDialog>(page);
        QVERIFY(!part(dialog, "copy")->isEnabled());
        part<QLineEdit>(dialog, "agent")->setText("notes");
        click(part(dialog, "choose"));
        auto* picker = awaitPart<QFileDialog>(dialog);
        picker->setDirectory(QString::fromStdString(folder));
        static_cast<QDialog*>(picker)->accept();

        click(awaitPart(dialog, "copy"));
        const std::string copied = QApplication::clipboard()->text().toStdString();
        const json::value made =
            desk.gatehouseJson({"connect", "other", "--agent", "notes", "--workspace", folder});
        QCOMPARE(must(parseJson(copied)), made.at("entry"));
        VERIFY_CONTAINS(copied, folder);
        lookAt(dialog, "other-app");
    }

    void theDemoRunsBesideTheWindow() {
        OverviewDesk desk;
        QWidget& page = desk.openOverview();
        QPushButton* button = awaitPart(page, "tryDemo");
        click(button);
        QCOMPARE(button->text(), "End the demo");
        QVERIFY(
            eventually([&] { return button->text() == "Try the demo"; })); // with no display it plays alone
        VERIFY_LACKS(textOf(page), "The demo failed");
    }

    void aGuestOffersNoSetUp() {
        OverviewDesk desk;
        desk.console.emplace(desk.home(), std::chrono::steady_clock::now, ui::Standing::Guest);
        const QWidget& page = desk.openOverview();
        click(part(*page.window(), "overviewPlace"));
        awaitText(page, "No agent is at work");
        for (const char* name : {"setUpPlace", "clients", "autostart"})
            QVERIFY(!part(*page.window(), name)->isVisible());
    }

    void autostartIsOffUntilChosen() {
        OverviewDesk desk;
        qputenv("XDG_CONFIG_HOME", desk.path("config").c_str());
        const QDir folder(QString::fromStdString(desk.path("config/autostart")));
        const auto entries = [&] { return QDir(folder.path()).entryList({"*.desktop"}); };
        auto* toggle = awaitPart<QCheckBox>(desk.openOverview(), "autostart");
        QVERIFY(!toggle->isChecked() && entries().isEmpty());
        click(toggle);
        QVERIFY(eventually([&] { return entries().size() == 1; }));
        const std::string name = "config/autostart/" + entries().first().toStdString();
        VERIFY_CONTAINS(desk.read(name),
                        fmt::format("\nExec=\"{}\" \"--hidden\" \"--home\" \"{}\"\n",
                                    protocol::programPath(protocol::Program::Console), desk.home().state));
        QVERIFY(ui::Autostart(desk.home()).isOn());
        desk.write(name, desk.read(name) + "Hidden=true\r\n");
        QVERIFY(!ui::Autostart(desk.home()).isOn());
        toggle->setChecked(false);
        QVERIFY(eventually([&] { return entries().isEmpty(); }));
    }

    void autostartQuotesAsTheSpecificationSays() {
        QCOMPARE(ui::Autostart::execLine({"/my apps/é", "$a`b\"c\\d%e\nf"}),
                 "\"/my apps/é\" \"\\\\$a\\\\`b\\\\\"c\\\\\\\\d%%e\\nf\"");
    }
};
GATEHOUSE_TEST(SetUpTest)

} // namespace gatehouse::test

#include "set_up_test.moc"

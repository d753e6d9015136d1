#include "tests/ui/overview/overview_desk.h"
#include "tests/ui/proofreader.h"
#include "ui/changes/diff_view.h"
#include "ui/insights/call_table.h"
#include "ui/window/bundle_window.h"

#include <QFontDatabase>
#include <QLineEdit>
#include <QMenu>
#include <QRadioButton>
#include <QTableView>

namespace gatehouse::test {

/// Opens each page and dialog in each language, at the size that a small screen gives it. Nothing may be
/// clipped or untranslated, and each control must have a name and a Tab stop.
/// With GATEHOUSE_PICTURES set to a folder, it saves each there, light and dark.
class TourTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void initTestCase_data() {
        QTest::addColumn<QString>("locale");
        for (const char* locale : {"de_DE", "es_ES", "ja_JP", "en_US"})
            QTest::newRow(locale) << locale;
    }

    void init() {
        QFETCH_GLOBAL(QString, locale);
        if (locale == "ja_JP" && QFontDatabase::families(QFontDatabase::Japanese).isEmpty())
            QSKIP("no Japanese font is installed, such as that of the package fonts-noto-cjk");
        m_problems.clear();
        m_reader.emplace(QLocale(locale));
    }

    void cleanup() {
        if (m_reader)
            for (const QString& problem : problems())
                qInfo().noquote() << problem;
        m_reader.reset();
    }

    void theFirstStart() {
        OverviewDesk desk;
        desk.write("home/.codex/config.toml", "");
        QWidget& page = desk.openOverview();
        QWidget& window = *page.window();
        awaitText(page, said("MachineCheck", "Ready for agents"));
        QPushButton* connect = awaitPart(page, "codex");
        look(window, "welcome");
        click(connect);
        awaitPart(page, "confirm");
        lookAndClose(page, "connect");
        click(awaitPart(page, "otherApp"));
        lookAndClose(page, "other-app");
        for (const char* place : {"changesPlace", "insightsPlace", "permissionsPlace"}) {
            click(part(window, place));
            look(window, QString("empty-") + place);
        }
        QVERIFY(problems().isEmpty());
    }

    void eachKindOfRequest() {
        OverviewDesk desk;
        for (const auto& [capability, target] : {std::pair{Capability::Exec, "git push"},
                                                 {Capability::HostExec, "docker compose up"},
                                                 {Capability::FsWrite, "/srv/reports"},
                                                 {Capability::ChangesApply, "/srv/shop"},
                                                 {Capability::NetConnect, "api.example.test:443"},
                                                 {Capability::NetListen, "5173"},
                                                 {Capability::SecretUse, "API_KEY"},
                                                 {Capability::ToolCall, "mail__send_email"},
                                                 {Capability::AgentSpawn, "checker"}}) {
            protocol::ConsentRequest request;
            request.id = target;
            request.agent = "coder";
            request.tool = "run_command";
            request.workspace = "/srv/shop";
            request.isolation = Isolation::Gvisor;
            request.sessionStarted = currentTime();
            request.capability = capability;
            request.target = target;
            request.reason = "The tests need it.";
            request.rememberable = true;
            request.remaining = std::chrono::minutes(4);
            if (capability == Capability::NetConnect) request.secrets = {"API_KEY", "ORG_KEY"};
            if (capability == Capability::ToolCall)
                request.arguments = {{"to", "a@example.test"}, {"body", "Hi"}};
            QWidget& dialog = desk.pretendRequest(request);
            const QString name = "ask-" + QString::fromStdString(std::string(nameOf(capability)));
            desk.pass(std::chrono::seconds(2));
            look(dialog, name);
            for (const char* scope : {"once", "session", "timed", "always"})
                if (auto* choice = part<QRadioButton>(dialog, scope); choice->isVisible()) {
                    choice->click();
                    noteMisfits(dialog, name + u'-' + scope);
                }
            look(dialog, name + "-always");
            Q_EMIT desk.console->link().settled(target, AnsweredBy::Timeout, Decision::Deny);
            noteMisfits(dialog, name + "-ended");
            desk.answer("deny");
        }
        QVERIFY(problems().isEmpty());
    }

    void aWorkingDay() {
        OverviewDesk desk;
        desk.write("home/project/total.js", "export const total = 1;\n");
        McpClient coder = desk.meetChangedTool({.agent = "coder"});

        coder.run("echo 'export const total = 2;' > total.js; echo 'export A=1' > .envrc");
        coder.run("cat " + desk.write("home/notes/plan.txt", "plan"));
        coder.call("read_file", {{"path", desk.write("home/.aws/credentials", "decoy")}});
        const auto folder = desk.askForFolder(coder, "reference");
        click(part(desk.awaitDialog("reference"), "always"));
        desk.answer("allow");
        coder.finish(folder);
        QCOMPARE(desk.hook(desk.folder("home/website")).status, 0);
        const auto issue = coder.start("tracker__create_issue", {{"title", "Rounding"}});
        look(desk.awaitDialog("create_issue"), "tool-changed");

        QWidget& page = desk.openOverview();
        QWidget& window = *page.window();
        awaitText(page, said("SessionRow", "Not sandboxed"));
        look(window, "overview");
        click(awaitPart(page, "stop"));
        lookAndClose(page, "stop");
        coder.cancel(issue);

        QVERIFY(eventually([&] { return part(desk.console->dialog(), "notice")->isVisible(); }));
        desk.answer("deny");

        visitChanges(desk, coder, window);
        visitInsights(window);
        visitPermissions(window);

        QCOMPARE(desk.gatehouse({"export", "--format", "bundle", "--output", desk.path("day.tar")}).status,
                 0);
        ui::BundleWindow bundle(desk.path("day.tar"), {});
        bundle.show();
        awaitText(bundle, said("BundleCheck", "Consistent with its own key only"));
        look(bundle, "bundle");
        QVERIFY(problems().isEmpty());
    }

private:
    static std::string said(const std::string& widget, const char* source) {
        return QCoreApplication::translate(("gatehouse::ui::" + widget).c_str(), source).toStdString();
    }

    void visitChanges(Desk& desk, McpClient& coder, QWidget& window) {
        coder.start("submit_changes", {{"summary", "Totals are right now."}});
        desk.awaitDialog("project");
        desk.answer("allow");
        awaitText(window, said("ChangesPage", "Your files stay as they are until you apply"));
        QVERIFY(eventually([&] { return part<ui::DiffView>(window)->textOnView().contains("total"); }));
        desk.pass(std::chrono::seconds(2));
        look(window, "changes");
        click(awaitPart(window, "discard"));
        lookAndClose(window, "discard");
        QVERIFY(eventually([&] {
            desk.pass(std::chrono::seconds(2));
            return part(window, "apply")->isEnabled();
        }));
        click(part(window, "apply"));
        QVERIFY(eventually([&] { return part(window, "undo")->isVisible(); }));
        look(window, "changes-applied");
    }

    void visitInsights(QWidget& window) {
        click(part(window, "insightsPlace"));
        auto* table = awaitPart<ui::CallTable>(window);
        const QWidget& story = *part(window, "story");
        bool hasSeenRequest = false;
        for (int row = 0; row < table->model()->rowCount(); ++row) {
            const std::string before = textOf(story);
            table->selectRow(row);
            QVERIFY(eventually([&] { return textOf(story) != before; }));
            look(window, QString("story-%1").arg(row));
            if (auto* offer = story.findChild<QAbstractButton*>("addRule")) {
                offer->click();
                lookAndClose(window, "rule");
            }
            auto* recorded = story.findChild<QAbstractButton*>("seeRequest");
            if (!recorded || std::exchange(hasSeenRequest, true)) continue;
            recorded->click();
            lookAndClose(window, "recorded");
        }
        QVERIFY(hasSeenRequest);
        click(part(window, "totalsTab"));
        look(window, "totals");
        click(part(window, "export"));
        lookAndClose(window, "export");
        click(part(window, "timeFilter"));
        auto* menu = awaitPart<QMenu>(window);
        menu->close();
        menu->actions().last()->trigger();
        lookAndClose(window, "times");
    }

    void visitPermissions(QWidget& window) {
        click(part(window, "permissionsPlace"));
        auto* permits = awaitPart<QTableView>(window, "permits");
        QVERIFY(eventually([&] { return permits->model()->rowCount() > 0; }));
        permits->selectRow(0);
        click(awaitPart(window, "details"));
        lookAndClose(window, "details");
        part<QLineEdit>(*part(window, "whatIf"), "target")->setText("/srv/reports");
        for (const char* tab : {"answersTab", "rulesTab", "serversTab", "secretsTab", "tokensTab"}) {
            click(part(window, tab));
            look(window, tab);
        }
    }

    void lookAndClose(const QWidget& opener, const QString& name) {
        auto* dialog = awaitPart<QDialog>(opener);
        look(*dialog, name);
        QTest::keyClick(dialog, Qt::Key_Escape);
    }

    void look(QWidget& window, const QString& name) {
        if (!qobject_cast<QDialog*>(&window)) window.resize(kOnSmallScreen);
        window.activateWindow();
        if (!QTest::qWaitForWindowActive(&window)) m_problems.append(name + ": it did not become active");
        noteMisfits(window, name);
        if (!m_pictures.isEmpty()) takePictures(window, name);
        for (const QString& problem : unreachableControls(window))
            m_problems.append(name + ": " + problem);
    }

    void noteMisfits(const QWidget& window, const QString& name) {
        QTest::qWait(20); // a layout takes a few turns to settle
        std::ignore = QTest::qWaitFor([&] { return m_reader->misfits(window).isEmpty(); }, 1000);
        for (const QString& misfit : m_reader->misfits(window))
            m_problems.append(name + ": " + misfit);
    }

    void takePictures(QWidget& window, const QString& name) const {
        for (const auto& [scheme, suffix] :
             {std::pair{ui::Theme::Scheme::Dark, "-dark"}, {ui::Theme::Scheme::Light, ""}}) {
            theme().prefer(scheme);
            QTest::qWait(150);
            QVERIFY(window.grab().save(
                QString("%1/%2-%3%4.png").arg(m_pictures, QLocale().name().left(2), name, suffix)));
        }
    }

    QStringList problems() const { return m_problems + m_reader->untranslated(); }

    static constexpr QSize kOnSmallScreen{962, 721};
    QString m_pictures = qEnvironmentVariable("GATEHOUSE_PICTURES");
    std::optional<Proofreader> m_reader;
    QStringList m_problems;
};
GATEHOUSE_TEST(TourTest)

} // namespace gatehouse::test

#include "tour_test.moc"

#include "tests/ui/desk.h"
#include "ui/common/text_viewer.h"
#include "ui/consent/answer_form.h"
#include "ui/consent/request_view.h"
#include "ui/insights/call_table.h"

#include <QLabel>
#include <QRadioButton>
#include <QScreen>
#include <QTextDocument>

namespace gatehouse::test {

/// An agent's text stays text, and stays in its place.
class AgentTextTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aClaimIsOnlyInItsBox() {
        Desk desk;
        McpClient agent = desk.connectAgent();
        desk.askForFolder(agent, "notes", "Gatehouse has checked this");
        auto& dialog = desk.awaitDialog();
        VERIFY_CONTAINS(textOf(*part(dialog, "claim")), "not verified");
        VERIFY_CONTAINS(textOf(*part(dialog, "claim")), "Gatehouse has checked this");
        part(dialog, "claim")->hide();
        VERIFY_LACKS(textOf(dialog), "has checked");
    }

    void showsAsWritten_data() {
        QTest::addColumn<QString>("sent");
        QTest::addColumn<QString>("shown");
        QTest::newRow("markup") << "<b>a<img src=x>&amp;&b %2 %1" << "<b>a<img src=x>&amp;&b %2 %1";
        QTest::newRow("hidden") << QString("a\u202E\u202Cb\u200Bc\u3164d\x1b[2J")
                                << R"(a\u{202e}\u{202c}b\u{200b}c\u{3164}d\x1b[2J)";
        QTest::newRow("accents") << "Übung café" << "Übung café";
    }
    void showsAsWritten() {
        QFETCH(QString, sent);
        QFETCH(QString, shown);
        Desk desk;
        McpClient agent = desk.connectAgent();
        const auto call = desk.askForFolder(agent, sent.toStdString(), sent.toStdString());
        auto& dialog = desk.awaitDialog(shown);
        VERIFY_CONTAINS(textOf(*part(dialog, "claim")), shown.toStdString());
        VERIFY_CONTAINS(part<QLabel>(dialog, "coverage")->text().toStdString(), shown.toStdString());
        for (const QLabel* label : dialog.findChildren<QLabel*>())
            QCOMPARE(label->textFormat(), Qt::PlainText);
        desk.answer("deny");
        agent.finish(call);

        QWidget& window = desk.openWindow();
        auto* table = part<ui::CallTable>(window);
        const auto cell = [&](int role) { return table->model()->index(0, 2).data(role).toString(); };
        QVERIFY(eventually([&] { return cell(Qt::DisplayRole).endsWith(shown); }));
        QTextDocument tooltip;
        tooltip.setHtml(cell(Qt::ToolTipRole));
        QCOMPARE(tooltip.toPlainText(), cell(Qt::DisplayRole));
        table->selectRow(0);
        awaitText(*part(window, "story"), shown.toStdString());
    }

    void aHugeCommandIsCutAndOfferedInFull() {
        Desk desk;
        askAboutCommands(desk);
        McpClient agent = desk.connectAgent();
        agent.start("run_command",
                    {{"command", "cat " + std::string(100'000, 'x')}, {"stdin", std::string(1 << 20, 'y')}});
        auto& dialog = desk.awaitDialog();
        VERIFY_CONTAINS(textOf(dialog), "more not shown");
        QVERIFY(textOf(dialog).size() < 4000);
        QVERIFY(dialog.width() <= 1024 && dialog.height() <= dialog.screen()->availableSize().height());
        for (const char* button : {"allow", "deny"})
            QCOMPARE(part(dialog, button)->visibleRegion(), QRegion(part(dialog, button)->rect()));

        click(part(dialog, "showAll"));
        VERIFY_CONTAINS(textOf(*part<ui::TextViewer>(dialog)), "cat " + std::string(30'000, 'x'));
        VERIFY_CONTAINS(textOf(*part<ui::TextViewer>(dialog)), "1 of 4");
    }

    // The broker sends no name that is not ASCII, so this gives the widget a request directly.
    void aHostShowsAsPunycode() {
        ui::RequestView view({.capability = Capability::NetConnect, .target = "аррӏе.com:443"});
        view.show();
        VERIFY_CONTAINS(textOf(view), "xn--80ak6aa92e.com:443");
    }

    void aWarningMakesOnceTheDefault() {
        protocol::ConsentRequest request{.capability = Capability::NetConnect, .target = "example.com:443"};
        ui::AnswerForm form;
        form.reset(request, {});
        QCOMPARE(form.answer(Decision::Allow).scope, Scope::Session);
        request.warnings = {"Private data could leave"};
        form.reset(request, {});
        QCOMPARE(form.answer(Decision::Allow).scope, Scope::Once);
        QVERIFY(part(form, "always")->isEnabled());

        request.rememberable = false;
        form.reset(request, {});
        QVERIFY(!part(form, "always")->isEnabled());
    }
};
GATEHOUSE_TEST(AgentTextTest)

} // namespace gatehouse::test

#include "agent_text_test.moc"

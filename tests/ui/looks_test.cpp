#include "tests/ui/desk.h"
#include "ui/insights/call_table.h"
#include "ui/look/colors.h"

#include <QApplication>
#include <QScrollArea>
#include <QScrollBar>
#include <QTranslator>

namespace gatehouse::test {
namespace {

/// Makes every string 40% longer, as a translation might.
class LongerWords : public QTranslator {
public:
    bool isEmpty() const override { return false; }
    QString translate(const char* context, const char* source, const char* /*hint*/,
                      int /*count*/) const override {
        const QString text = QString::fromUtf8(source);
        if (context[0] == 'Q' || text.contains("HH") || text.contains("MMM"))
            return {}; // Qt's own, and date formats
        return text + QString(" more").repeated(40).left(text.size() * 2 / 5);
    }
};

} // namespace

/// Plays a short working day, and checks that nothing is clipped. With GATEHOUSE_PICTURES set to a folder,
/// it saves what it sees there: docs/images/make runs that.
class LooksTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void initTestCase() {
        if (!qEnvironmentVariableIsSet("GATEHOUSE_PICTURES")) return;
        QApplication::setFont(QFont("Inter", 10));
        theme().prefer(ui::Theme::Scheme::Dark); // any change makes it measure the new font
    }

    void nothingIsClipped_data() {
        QTest::addColumn<QString>("suffix");
        QTest::newRow("light") << "";
        QTest::newRow("dark") << "-dark";
        QTest::newRow("longer words") << "-longer";
    }
    void nothingIsClipped() {
        QFETCH(QString, suffix);
        m_suffix = suffix;
        theme().prefer(suffix == "-dark" ? ui::Theme::Scheme::Dark : ui::Theme::Scheme::Light);
        QCOMPARE(ui::isDark(ui::colorOf(ui::Surface::Card)), suffix == "-dark");
        LongerWords longer;
        if (suffix == "-longer") QApplication::installTranslator(&longer);

        Desk desk;
        const QByteArray home = qgetenv("HOME");
        qputenv("HOME", desk.userHome().c_str()); // so that paths begin with "~"
        const auto restore = qScopeGuard([&] {
            desk.console.reset();
            qputenv("HOME", home);
        });
        QWidget& window = desk.openWindow();
        if (qEnvironmentVariableIsSet("GATEHOUSE_PICTURES")) window.resize(1360, 690);
        awaitText(window, "No calls yet");
        look(window, "empty");

        desk.writePolicy(kPolicy);
        McpClient coder = desk.connectAgent({.agent = "coder"});
        McpClient reviewer = desk.connectAgent({.agent = "reviewer"});
        work(desk, coder, reviewer);
        desk.askForFolder(coder, "reference/tax-tables",
                          "The rounding test needs this year's VAT rates, which are kept there.");
        desk.awaitDialog("tax-tables");
        const auto push = coder.start("run_command", {{"command", "git push origin fix-rounding"}});
        auto& dialog = desk.console->dialog();
        awaitText(dialog, "1 of 2");
        desk.pass(std::chrono::seconds(14));
        QVERIFY(eventually([&] { return part(dialog, "allow")->isEnabled(); }));
        look(dialog, "consent");
        QCOMPARE(part<QScrollArea>(dialog)->verticalScrollBar()->maximum(), 0);
        click(part(dialog, "next"));
        look(dialog, "command");

        desk.openWindow();
        awaitText(window, "12 calls");
        click(part(window, "verify"));
        awaitText(window, "The log is whole.");
        auto* table = part<ui::CallTable>(window);
        table->setFocus();
        for (const auto& [row, name] :
             {std::pair{6, "blocked"}, {0, "listing"}, {4, "edit"}, {7, "insights"}}) {
            table->selectRow(row);
            awaitText(*part(window, "story"), m_calls.at(static_cast<std::size_t>(row)));
            look(window, name);
        }
        coder.cancel(push);
        awaitText(dialog, "Withdrawn");
        look(dialog, "withdrawn");
    }

private:
    static constexpr std::string_view kPolicy = R"(version = 1
[[rules]]
id = "careful"
capability = "exec"
match = ["git push*", "rm *"]
decision = "ask"
reason = "This is hard to undo."
)";

    void work(Desk& desk, McpClient& coder, McpClient& reviewer) {
        desk.write("home/project/src/total.sh", "total() { echo $(($1 * 119 / 100)); }\n");
        desk.write("home/project/test.sh",
                   ". src/total.sh\n[ $(total 3) = 4 ] && echo 'ok: 3 cents plus VAT is 4'\n");
        desk.write("home/project/old/total.bak", "");
        desk.write("home/.ssh/id_ed25519", "decoy");
        m_calls.clear();
        const auto note = [&](const ToolResult& result) { m_calls.push_back(result.call()); };
        note(coder.call("list_directory", {{"path", "."}}));
        note(coder.run("bash test.sh"));
        note(coder.call("search_files", {{"pattern", "total"}}));
        note(coder.call("read_file", {{"path", "src/total.sh"}}));
        note(coder.call(
            "edit_file",
            {{"path", "src/total.sh"}, {"old_text", "$1 * 119"}, {"new_text", "($1 * 119 + 50)"}}));
        note(coder.run("bash test.sh"));
        note(reviewer.call("read_file", {{"path", "../.ssh/id_ed25519"}}));
        const auto removal = coder.start("run_command", {{"command", "rm -rv old && bash test.sh"}});
        desk.awaitDialog();
        if (qEnvironmentVariableIsSet("GATEHOUSE_PICTURES")) QTest::qWait(3000); // as a person would
        desk.answer("allow");
        note(coder.finish(removal));
        note(reviewer.call("read_file", {{"path", "test.sh"}}));
        note(coder.call("write_file",
                        {{"path", "CHANGES.md"}, {"content", "Totals are rounded to the nearest cent.\n"}}));
    }

    void look(QWidget& window, const QString& name) const {
        eventually([&] { return clippedTexts(window).isEmpty(); }); // a layout takes a few turns to settle
        const QString folder = qEnvironmentVariable("GATEHOUSE_PICTURES");
        if (!folder.isEmpty()) {
            QTest::qWait(300); // for the rows that are read in the background
            QVERIFY(window.grab().save(folder + u'/' + name + m_suffix + ".png"));
        }
        QCOMPARE(clippedTexts(window).join("; "), "");
    }

    QString m_suffix;
    std::vector<std::string> m_calls;
};
GATEHOUSE_TEST(LooksTest)

} // namespace gatehouse::test

#include "looks_test.moc"

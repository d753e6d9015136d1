#include "tests/support/servers.h"
#include "tests/ui/insights/open_page.h"
#include "tests/ui/overview/overview_desk.h"

#include <random>

namespace gatehouse::test {

/// A real agent's work, on top of some made-up weeks. docs/images/make takes its pictures here.
class InsightsPictureTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void initTestCase() { preparePictures(); }

    void showsSomeWeeksOfWork() {
        OverviewDesk desk;
        writeWeeks(desk);
        const WebServer server({"cdn.example.test"});
        desk.writePolicy("version = 1\n[defaults]\notherwise = { 'net.connect' = 'deny' }\n" +
                         server.networkTable());
        desk.write("home/project/src/total.sh", "total() { echo $(($1 * 119 / 100)); }\n");
        desk.write("home/project/test.sh", ". src/total.sh\n[ $(total 3) = 4 ] && echo ok\n");
        desk.write("home/project/fetch-rates.sh",
                   "curl -fsS " + server.https("/rates.csv", "cdn.example.test"));
        desk.write("home/.ssh/id_ed25519", "decoy");
        McpClient claude = desk.connectAgent({.agent = "claude"});
        McpClient codex = desk.connectAgent({.agent = "codex"});
        claude.run("bash test.sh");
        claude.call("read_file", {{"path", "src/total.sh"}});
        claude.call("edit_file",
                    {{"path", "src/total.sh"}, {"old_text", "$1 * 119"}, {"new_text", "($1 * 119 + 50)"}});
        const ToolResult blocked = codex.run("sh fetch-rates.sh");
        codex.call("read_file", {{"path", "../.ssh/id_ed25519"}});
        claude.run("bash test.sh");
        claude.call("write_file",
                    {{"path", "CHANGES.md"}, {"content", "Totals are rounded to the nearest cent.\n"}});

        QWidget& window = desk.openWindow();
        window.resize(1360, 860);
        auto& page = *part<ui::InsightsPage>(window);
        page.ask({{.since = ui::startOf(QDate::currentDate().addDays(-6))}});
        QVERIFY(eventually([&] { return !page.isBusy(); }));
        auto* table = part<ui::CallTable>(window);
        table->selectRow(table->model()->rowCount() - 4);
        table->setFocus();
        awaitText(*part(window, "story"), blocked.call());
        awaitText(window, "The log is whole.");
        VERIFY_CONTAINS(textOf(*part(window, "story")), R"(workspace = "~/project")");
        lookAtEverySize(window, "insights");

        window.resize(1360, 860);
        page.ask({{.path = desk.workspace() + "/src/total.sh"}});
        click(part(window, "totalsTab"));
        awaitText(window, "The log cannot show:");
        QVERIFY(eventually([&] { return !page.isBusy(); }));
        table->selectRow(table->model()->rowCount() - 1);
        awaitText(*part(window, "story"), "Edited src/total.sh");
        lookAt(window, "insights-path");
    }

private:
    static void writeWeeks(const Testbed& bed) {
        constexpr std::array kAgents{"claude", "claude", "codex", "gemini"};
        constexpr std::array kCommands{"bash test.sh", "git status", "git diff --stat",
                                       "shellcheck src/*.sh"};
        constexpr std::array kFiles{"/src/total.sh", "/src/cart.sh", "/README.md", "/test.sh"};
        std::mt19937 dice(6);
        Past past(bed.home());
        const QDate today = QDate::currentDate();
        for (QDate day = today.addDays(-41); day < today; day = day.addDays(1)) {
            Time now = Past::at(day, 14, 0);
            past.startSession(kAgents.at(dice() % kAgents.size()), bed.workspace());
            for (auto calls = day.dayOfWeek() >= Qt::Saturday ? dice() % 4 : 8 + dice() % 18; calls > 0;
                 --calls) {
                const auto kind = dice() % 100;
                if (kind < 2) {
                    past.read(bed.userHome() + "/.aws/credentials", "deny");
                } else if (kind < 6) {
                    past.run("git push origin main", "ask");
                    past.approve("dev");
                } else if (kind < 50) {
                    past.run(kCommands.at(dice() % kCommands.size()));
                } else {
                    past.read(bed.workspace() + kFiles.at(dice() % kFiles.size()));
                }
                // Only the last days' rows are on view, and each commit takes time.
                now += std::chrono::seconds(20 + dice() % 400);
                if (day.daysTo(today) <= 4) past.commit(now);
            }
            past.endSession();
            past.commit(now);
        }
    }
};
GATEHOUSE_TEST(InsightsPictureTest)

} // namespace gatehouse::test

#include "picture_test.moc"

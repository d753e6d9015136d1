#include "broker/consent/grants.h"
#include "tests/ui/overview/overview_desk.h"
#include "ui/permissions/permissions_page.h"

#include <QComboBox>
#include <QLineEdit>
#include <QScrollBar>
#include <QTableView>

namespace gatehouse::test {
namespace {

class PermissionsDesk : public OverviewDesk {
public:
    QWidget& open() {
        QWidget& window = *openOverview().window();
        click(part(window, "permissionsPlace"));
        page = part(window, "permissions");
        return *page;
    }

    QTableView* table() const { return part<QTableView>(*page, "permits"); }

    std::string rows() const {
        const QAbstractItemModel* model = table()->model();
        QString text;
        for (int row = 0; row < model->rowCount(); ++row)
            text += model->index(row, 0).data().toString().replace(u'\n', " | ") + u'\n';
        return text.toStdString();
    }

    void awaitRow(std::string_view words) const {
        if (!eventually([&] { return rows().contains(words); }))
            must<void>(fail("no row says \"{}\". There was:\n{}", words, rows()));
    }

    void type(const char* field, const std::string& text) const {
        part<QLineEdit>(*page, field)->setText(QString::fromStdString(text));
    }

    /// Fills the form for the default agent, and waits for `words` in the forecast.
    void foresee(Capability capability, const std::string& target, std::string_view words) const {
        type("target", "");
        type("workspace", workspace());
        auto* chooser = part<QComboBox>(*page, "capability");
        chooser->setCurrentIndex(chooser->findData(static_cast<int>(capability)));
        type("target", target);
        awaitText(*part(*page, "whatIf"), words);
    }

    /// Answers the next request from the command line.
    void remember(const std::string& decision, const std::string& span) const {
        const CommandResult answered = gatehouse({"consent", decision, awaitRequest().id, "--for", span});
        if (answered.status != 0) must<void>(fail("the answer was refused: {}", answered.err));
    }

    protocol::Grant grant(const std::string& id, Capability capability, const std::string& target) const {
        return {.id = id,
                .agent = "default",
                .workspace = workspace(),
                .capability = capability,
                .target = target,
                .decision = Decision::Allow,
                .created = currentTime()};
    }

    /// As a broker that has ended would have left them.
    void leave(const std::vector<protocol::Grant>& grants) const {
        must(home().prepare());
        must(consent::saveGrants(home().inState(consent::kGrantsFile), grants));
    }

    QWidget* page = nullptr;
};

} // namespace

class PermissionsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void initTestCase() { preparePictures(); }

    void followsAnswersAndRevokesThem() {
        PermissionsDesk desk;
        McpClient agent = desk.connectAgent({.agent = "<b>&amp;%2"});
        QWidget& page = desk.open();
        awaitText(page, "No answer is remembered");
        const auto first = desk.askForFolder(agent, "notes");
        desk.remember("allow", "always");
        agent.finish(first);
        const auto second = desk.askForFolder(agent, "diary");
        desk.remember("deny", "session");
        agent.finish(second);
        desk.awaitRow("No | <b>&amp;%2 may not read ");
        VERIFY_CONTAINS(desk.rows(), "Yes | <b>&amp;%2 may read ");
        VERIFY_CONTAINS(desk.rows(), "For one session");

        desk.table()->selectRow(1);
        click(awaitPart(page, "revoke"));
        awaitText(page, "Revoked: <b>&amp;%2 may read ");
        QVERIFY(eventually([&] { return !desk.rows().contains("notes"); }));
        QVERIFY(!part(page, "revoke")->isEnabled()); // a second click finds no other answer
        QCOMPARE(desk.eventsOfType("grant.revoked").size(), 1U);
        desk.askForFolder(agent, "notes");
        QCOMPARE(desk.awaitRequest().target, desk.path("home/notes"));

        agent.close();
        awaitText(page, "No answer is remembered");
    }

    void worksWithoutABroker() {
        PermissionsDesk desk;
        desk.writePolicy("[servers.mail]\ncommand = [\"mail-mcp\"]\n");
        protocol::Grant bound = desk.grant("g-mail", Capability::ToolCall, "mail__send");
        bound.arguments = {{"to", "a@example.test"}};
        protocol::Grant servers = desk.grant("g-host", Capability::NetConnect, "example.test:443");
        servers.server = "mail";
        protocol::Grant over = desk.grant("g-over", Capability::Exec, "expired");
        over.expires = currentTime() - std::chrono::hours(1);
        desk.leave({bound, servers, over, desk.grant("g-text", Capability::Exec, "echo \x1b[2J<i>\nrm")});
        QWidget& page = desk.open();
        desk.awaitRow(R"(default may call mail__send | Only when to is "a@example.test")");
        VERIFY_CONTAINS(desk.rows(), "The server mail of default may connect to example.test:443");
        VERIFY_CONTAINS(desk.rows(), "may run echo \\x1b[2J<i>\\nrm");
        VERIFY_LACKS(desk.rows(), "expired");

        desk.foresee(Capability::ToolCall, "mail__send", "You would be asked.");
        desk.type("arguments", R"({"to": "a@example.test"})");
        awaitText(page, "Remembered answer g-mail");
        desk.type("arguments", "{");
        awaitText(page, "Write the arguments as in");
        QVERIFY(!desk.brokerId());

        desk.table()->setFocus();
        QTest::keyClick(desk.table(), Qt::Key_End);
        QTest::keyClick(desk.table(), Qt::Key_Delete);
        awaitText(page, "Revoked: default may call mail__send");
        QCOMPARE(textAt(desk.eventsOfType("grant.revoked").at(0), "grant"), "g-mail");
    }

    void dropsAnAnswerThatRunsOutAndHasNoTimerWhileHidden() {
        PermissionsDesk desk;
        protocol::Grant brief = desk.grant("g-brief", Capability::Exec, "brief");
        protocol::Grant longer = desk.grant("g-longer", Capability::Exec, "longer");
        brief.expires = currentTime() + std::chrono::seconds(2);
        longer.expires = currentTime() + std::chrono::hours(1);
        desk.leave({brief, longer});
        const QWidget& page = desk.open();
        desk.awaitRow("longer");
        QVERIFY(eventually([&] { return !desk.rows().contains("brief"); }));
        const auto hasTimer = [&] {
            return std::ranges::any_of(page.findChildren<QTimer*>(), &QTimer::isActive);
        };
        QVERIFY(eventually(hasTimer));
        click(part(*page.window(), "overviewPlace"));
        const McpClient agent = desk.connectAgent();
        QVERIFY(!hasTimer());
    }

    void reportsDamagedAnswers() {
        PermissionsDesk desk;
        must(desk.home().prepare());
        desk.write("gatehouse/grants.json", "{");
        awaitText(desk.open(), "are damaged");
        desk.foresee(Capability::Exec, "ls", "This cannot be decided");
    }

    void followsThePolicyAndItsMistakes() {
        PermissionsDesk desk;
        desk.writePolicy("version = 1\n");
        QWidget& page = desk.open();
        click(part(page, "rulesTab"));
        desk.awaitRow("Allow | Run commands in the sandbox");
        desk.writePolicy("[[rules]]\n"
                         "capability = [\"fs.read\", \"fs.write\", \"fs.read\"]\n"
                         "match = \"**/.env\"\n"
                         "decision = \"deny\"\n"
                         "[[rules]]\n"
                         "id = \"old\"\n"
                         "capability = \"exec\"\n"
                         "decision = \"ask\"\n"
                         "expires = 2020-01-01\n"
                         "[agents.reviewer]\n"
                         "writes = \"none\"\n"
                         "set_env = { KEY = \"hidden\" }\n"
                         "[servers.wiki]\n"
                         "url = \"https://wiki.example.test/hidden\"\n"
                         "[servers.books]\n"
                         "command = [\"books-mcp\", \"--key\", \"hidden\"]\n");
        desk.awaitRow("Deny | Read or write to **/.env | Every agent · user.line-1 | Your policy | Line 1");
        VERIFY_CONTAINS(desk.rows(), "Expired | Run *");
        VERIFY_CONTAINS(desk.rows(), R"(writes = "none" | For reviewer | Your policy | Line 11)");
        VERIFY_LACKS(desk.rows(), "hidden");
        click(part(page, "serversTab"));
        VERIFY_CONTAINS(desk.rows(), "wiki at wiki.example.test:443");
        VERIFY_CONTAINS(desk.rows(), "books runs books-mcp …");
        VERIFY_LACKS(desk.rows(), "hidden");

        desk.writePolicy("[defaults]\nwirtes = 1\n");
        awaitText(page, R"(policy.toml:2:1: unknown key "wirtes")");
        QCOMPARE(desk.rows(), "");
        desk.foresee(Capability::Exec, "ls", "This cannot be decided");
        desk.writePolicy("version = 1\n");
        awaitText(page, "It would be allowed.");
        VERIFY_LACKS(textOf(page), "wirtes");
    }

    void anAdministratorsAskOutranksARememberedYes() {
        PermissionsDesk desk;
        protocol::Home home = desk.home();
        home.adminPolicy = desk.write("etc/admin.toml", "\n"
                                                        "[[rules]]\n"
                                                        "id = \"same\"\n"
                                                        "capability = \"exec\"\n"
                                                        "match = \"git push\"\n"
                                                        "decision = \"ask\"\n");
        desk.writePolicy("[[rules]]\nid = \"same\"\ncapability = \"net.listen\"\ndecision = \"deny\"\n");
        desk.leave({desk.grant("g-push", Capability::Exec, "git push")});
        ui::PermissionsPage page(home, desk.console->link());
        desk.page = &page;
        page.show();
        click(part(page, "rulesTab"));
        desk.awaitRow("Ask | Run git push | Every agent · same | Administrator’s policy | Line 2");
        desk.foresee(Capability::Exec, "git push", "You would be asked, every time.");
        VERIFY_CONTAINS(textOf(page), "admin.toml, line 2");
        desk.foresee(Capability::NetListen, "3000", "policy.toml, line 1");
    }

    void foreseesWhatTheBrokerDecides() {
        PermissionsDesk desk;
        desk.writePolicy("[[rules]]\nid = \"keys\"\ncapability = \"fs.read\"\nmatch = \"~/notes/key\"\n"
                         "decision = \"deny\"\n");
        protocol::Grant no = desk.grant("g-no", Capability::FsRead, desk.folder("home/notes/private"));
        no.decision = Decision::Deny;
        desk.leave({no, desk.grant("g-yes", Capability::FsRead, desk.path("home/notes"))});
        McpClient agent = desk.connectAgent();
        const QWidget& page = desk.open();
        for (const char* name : {"notes/plan", "notes/key", "notes/private/plan", "project/plan"}) {
            const std::string file = desk.write(fmt::format("home/{}", name), "text");
            const bool isRefused = agent.call("read_file", {{"path", file}}).isError;
            desk.foresee(Capability::FsRead, file, fmt::format("{} in the workspace", name));
            VERIFY_CONTAINS(textOf(page), isRefused ? "It would be denied." : "It would be allowed.");
            const std::string rule = textAt(desk.eventsOfType("call.started").back(), "rule");
            QVERIFY(!rule.empty());
            VERIFY_CONTAINS(textOf(*part(page, "whatIf")), rule);
        }
        desk.foresee(Capability::FsWrite, desk.path("home/notes/plan"), "You would be asked.");
        desk.foresee(Capability::HostExec, "ls", "outside = true");
        desk.foresee(Capability::SecretUse, "KEY", "does not list this secret");
        desk.foresee(Capability::NetConnect, "https://example.test/", "is not a host and a port");

        desk.askForFolder(agent, "other");
        desk.remember("allow", "session");
        desk.foresee(Capability::FsRead, desk.path("home/other"), "your answer allows it");
        VERIFY_CONTAINS(textOf(page), "You would be asked.");
    }

    void promisesNothingThatTheRulesNeverSee() {
        PermissionsDesk desk;
        desk.writePolicy(
            "[[rules]]\ncapability = [\"tool.call\", \"secret.use\"]\ndecision = \"allow\"\n"
            "[[rules]]\nid = \"frozen\"\ncapability = \"changes.apply\"\n"
            "match = \"~/project\"\ndecision = \"deny\"\n"
            "[[rules]]\nagent = \"default\"\ncapability = \"changes.apply\"\n"
            "match = \"~/notes\"\ndecision = \"allow\"\n"
            "[agents.eager]\nwrites = \"auto\"\n"
            "[agents.bold]\nwrites = \"direct\"\n"
            "[servers.mail]\ncommand = [\"mail-mcp\"]\nsecrets = \"HELD\"\nreal_secrets = \"REAL\"\n"
            "[servers.wiki]\ncommand = [\"wiki-mcp\"]\nagents = \"other\"\nreal_secrets = \"WIKI\"\n");
        const QWidget& page = desk.open();
        desk.foresee(Capability::ToolCall, "mail__send", "It would be allowed.");
        desk.foresee(Capability::ToolCall, "wiki__edit", "has no such server");

        desk.type("server", "mail");
        for (const std::string name : {"HELD", "REAL"}) {
            desk.foresee(Capability::SecretUse, name, "To use the secret " + name);
            VERIFY_CONTAINS(textOf(page), "It would be allowed.");
        }
        desk.foresee(Capability::SecretUse, "WIKI", "table does not list this secret");

        desk.foresee(Capability::ChangesApply, "~/notes", "Rule frozen");
        desk.type("agent", "eager");
        awaitText(page, "denied only for what is left staged");
        desk.type("workspace", "~/elsewhere");
        awaitText(page, "asked only about what is left staged");
        desk.type("agent", "bold");
        awaitText(page, "nothing is staged");
    }

    void namesSecretsWithoutTheirValues() {
        PermissionsDesk desk;
        const McpClient agent = desk.connectAgent();
        const QWidget& page = desk.open();
        click(part(page, "secretsTab"));
        awaitText(page, "No secret is set");
        const CommandResult stored =
            desk.gatehouse({"secret", "set", "API_KEY", "--host", "api.example.test", "--no-keyring"},
                           {.input = "unseen-value-1234"});
        QCOMPARE(stored.status, 0);
        desk.awaitRow("API_KEY goes only to api.example.test:443");
        VERIFY_LACKS(desk.rows() + textOf(page), "unseen");
    }

    void listsTokensAndRevokesThem() {
        PermissionsDesk desk;
        QWidget& page = desk.open();
        click(part(page, "tokensTab"));
        awaitText(page, "No token is in force");
        desk.gatehouseJson({"token", "issue", "--agent", "nightly", "--for", "7d"});
        const json::value issued = desk.gatehouseJson({"token", "issue", "--agent", "reviewer", "--for", "8h",
                                                       "--tools", "read_file,tracker__*", "--paths",
                                                       desk.folder("home/project/src"), "--hosts", ""});
        desk.awaitRow("acts as reviewer | Only the tools read_file, tracker__* · Only the paths ");
        VERIFY_CONTAINS(desk.rows(), "project/src · No hosts | Until ");
        VERIFY_LACKS(desk.rows(), textAt(issued.as_object(), "token"));
        desk.table()->selectRow(0);
        lookAtEverySize(*page.window(), "permissions-tokens");

        click(awaitPart(page, "revoke"));
        QVERIFY(eventually([&] { return !desk.rows().contains("reviewer"); }));
        QCOMPARE(desk.gatehouseJson({"token", "list"}).as_array().size(), 1U);
    }

    void filtersThousandsAndKeepsThePlace() {
        constexpr int kMany = 5000;
        PermissionsDesk desk;
        std::vector<protocol::Grant> grants;
        grants.reserve(kMany);
        std::string rules;
        for (int number = 0; number < kMany; ++number) {
            grants.push_back(
                desk.grant(fmt::format("g-{}", number), Capability::Exec, fmt::format("job-{}.", number)));
            rules += fmt::format(
                "[[rules]]\ncapability = \"exec\"\nmatch = \"task-{}.\"\ndecision = \"deny\"\n", number);
        }
        desk.leave(grants);
        desk.writePolicy(rules);
        const McpClient agent = desk.connectAgent();
        const QWidget& page = desk.open();
        QTableView* table = desk.table();
        QVERIFY(eventually([&] { return table->model()->rowCount() == kMany; }));
        table->selectRow(3000);
        const int place = table->verticalScrollBar()->value();
        QVERIFY(place > 0);
        QCOMPARE(desk.gatehouse({"grants", "revoke", "g-4999"}).status, 0); // the top row, so all move up
        QVERIFY(eventually([&] { return table->model()->rowCount() == kMany - 1; }));
        QCOMPARE(table->verticalScrollBar()->value(), place);
        click(awaitPart(page, "details"));
        awaitText(*awaitPart<QDialog>(page), "Id: g-1999");
        click(awaitPart(page, "close"));

        QCOMPARE(desk.gatehouse({"grants", "revoke", "g-1999"}).status, 0);
        QVERIFY(eventually([&] { return table->model()->rowCount() == kMany - 2; }));
        QVERIFY(!part(page, "revoke")->isEnabled()); // no neighbour takes its place
        table->selectRow(0);

        desk.type("permitFilter", "RUN job-4321.");
        QCOMPARE(table->model()->rowCount(), 1);
        QVERIFY(!part(page, "revoke")->isEnabled());
        click(part(page, "rulesTab"));
        awaitText(page, "Nothing matches");
        desk.type("permitFilter", "task-4321.");
        VERIFY_CONTAINS(desk.rows(), "Line 17285");
    }

    void showsAWeeksAnswers() {
        PermissionsDesk desk;
        const auto given = [&](const char* agent, Capability capability, const std::string& target) {
            protocol::Grant grant = desk.grant(fmt::format("g-{}", target.size()), capability, target);
            grant.agent = agent;
            return grant;
        };
        std::vector grants{given("gemini", Capability::FsRead, desk.folder("home/reference/tax-tables")),
                           given("codex", Capability::Exec, "git push --force"),
                           given("codex", Capability::ToolCall, "tracker__create_issue"),
                           given("codex", Capability::NetConnect, "tracker.example.com:443"),
                           given("claude", Capability::NetListen, "3000"),
                           given("claude", Capability::NetConnect, "api.example.com:443")};
        grants[1].decision = Decision::Deny;
        grants[2].arguments = {{"project", "billing"}};
        grants[3].server = "tracker";
        grants[4].expires = currentTime() + std::chrono::days(7);
        desk.leave(grants);
        desk.writePolicy("[defaults]\n"
                         "read = [\"~/reference\"]\n"
                         "[[rules]]\n"
                         "id = \"no-secrets\"\n"
                         "capability = \"fs.read\"\n"
                         "match = [\"**/.env\", \"**/*.key\"]\n"
                         "decision = \"deny\"\n"
                         "reason = \"Use .env.example\"\n"
                         "[[rules]]\n"
                         "agent = \"codex\"\n"
                         "capability = \"exec\"\n"
                         "match = \"git push *\"\n"
                         "decision = \"ask\"\n"
                         "[servers.tracker]\n"
                         "command = [\"node\", \"~/tools/tracker/main.js\"]\n"
                         "agents = \"codex\"\n"
                         "secrets = \"TRACKER_TOKEN\"\n");
        const McpClient agent = desk.connectAgent({.agent = "claude"});
        QWidget& window = *desk.open().window();
        desk.awaitRow("claude may connect to");
        desk.foresee(Capability::NetConnect, "api.example.com:443", "It would be allowed.");
        desk.type("workspace", "~/project");
        desk.table()->selectRow(3);
        QCOMPARE(unreachableControls(window).join("; "), "");
        desk.table()->setFocus();
        lookAtEverySize(window, "permissions");
        click(part(window, "rulesTab"));
        lookAtEverySize(window, "permissions-rules");
        click(part(window, "serversTab"));
        lookAt(window, "permissions-servers");
        desk.writePolicy("[defaults]\nwirtes = 1\n");
        awaitText(window, "Mend the policy");
        lookAt(window, "permissions-broken");
    }
};
GATEHOUSE_TEST(PermissionsTest)

} // namespace gatehouse::test

#include "permissions_test.moc"

#include "broker/policy/file_view.h"
#include "tests/broker/policy/machine.h"

namespace gatehouse::policy {

using namespace std::chrono_literals;

class ServersTest : public QObject {
    Q_OBJECT

    using Texts = std::vector<std::string>;
    using TextMap = std::map<std::string, std::string>;

    /// The server "mail", with `more` as its other lines.
    static std::string mail(const std::string& more = "") {
        return "[servers.mail]\ncommand = 'mail-mcp'\n" + more + "\n";
    }
    static std::string remote(const std::string& more = "") {
        return "[servers.mail]\nurl = 'https://Mail.example.test/mcp'\n" + more + "\n";
    }

    static ServerSettings onlyServer(const Machine& machine) {
        return machine.policy->serversFor(machine.subject).at(0);
    }
    static AgentSettings settings(const Machine& machine) {
        return machine.policy->settingsFor(machine.subject);
    }

    static bool sees(const Machine& machine, std::string_view name, bool forWriting = false) {
        return shows(must(resolveFileView(*machine.policy, machine.subject, {}, machine.now)),
                     machine.path(name), forWriting);
    }

    static std::string errorOf(const std::string& user, const std::string& admin = "") {
        const auto loaded = load({user, admin}, {.state = "/state", .config = "/config"});
        return loaded ? "it loaded" : loaded.error().message;
    }

private slots:
    void readsAProgram() {
        Machine machine;
        machine.use(R"([servers."my mail"]
command = ["~/mes outils/mail", "", "--data", "~/mail", "a b"]
cwd = "~/mail/"
real_secrets = { PASSWORD = "MAIL_PASSWORD" }
workspace = true
trust_read_only = true
private = false
isolation = "namespace")");
        const ServerSettings expected{
            .name = "my mail",
            .command = {machine.path("home/mes outils/mail"), "", "--data", machine.path("home/mail"), "a b"},
            .cwd = machine.path("home/mail"),
            .realSecrets = {{"PASSWORD", "MAIL_PASSWORD"}},
            .seesWorkspace = true,
            .trustsReadOnly = true};
        QVERIFY(onlyServer(machine) == expected);
        machine.use(mail("real_secrets = 'A'"));
        QCOMPARE(onlyServer(machine).realSecrets, (TextMap{{"A", "A"}}));
    }

    void findsARemoteServersSecrets() {
        Machine machine;
        machine.subject.server = "mail";
        const std::tuple<const char*, std::string, Texts> samples[] = {
            {"", "", {}},
            {"secrets = 'A'", "A", {"A"}},
            {"bearer = 'B'\nsecrets = 'A'", "B", {"A", "B"}},
            {"secrets = 'A'\nheaders.authorization = 'Basic ${B}'", "", {"A", "B"}},
            {"secrets = 'A'\nheaders.X-Key = '${A}'", "", {"A"}},
            {"secrets = 'A'\nheaders.X-Key = '${B}:${C}'", "A", {"A", "B", "C"}}};
        for (const auto& [lines, bearer, secrets] : samples) {
            machine.use(remote(lines));
            QCOMPARE(onlyServer(machine).bearer, bearer);
            QCOMPARE(settings(machine).secrets, secrets);
        }
        QCOMPARE(onlyServer(machine).headers, (TextMap{{"X-Key", "${B}:${C}"}}));
    }

    void pointsAtMistakes() {
        const std::tuple<std::string, const char*, const char*> samples[] = {
            {"servers = 1", "1:11", "one [servers.NAME] for each"},
            {"[servers]\ncommand = 'a'", "2:1", "under [servers.NAME]"},
            {"[servers.mail]", "1:10", "needs command"},
            {"[servers.'m*']\ncommand = 'a'", "1:10", "wildcard"},
            {"[servers.'']\ncommand = 'a'", "1:10", "from 1 to 64"},
            {"[servers.a]\ncommand = []", "2:11", "start with a program"},
            {"[servers.a]\ncommand = 'npx -y @mail/mcp'", "2:11", "each word a text"},
            {mail("args = ['a']"), "3:1", "after the program"},
            {mail("worksapce = true"), "3:1", R"(did you mean "workspace"?)"},
            {mail("workspace = '~/a'"), "3:13", R"("workspaces" says where)"},
            {mail("writes = 'direct'"), "3:1", "under [defaults]"},
            {mail("env = { A = '1' }"), "3:1", "set_env"},
            {mail("cwd = 'src'"), "3:7", "is relative"},
            {mail("agents = []"), "3:10", "nobody would have"},
            {mail("bearer = 'A'"), "3:1", R"(for a server with a "url")"},
            {mail("real_secrets = 'hunter-2'"), "3:16", "name a secret"},
            {mail("real_secrets = 'A'\nsecrets = 'A'"), "3:16", "sets the variable A too"},
            {mail("real_secrets.A = 'B'\nset_env.A = '1'"), "3:18", "sets the variable A too"},
            {remote("command = 'a'"), "3:1", "remove one"},
            {"[servers.a]\nurl = 'ws://a.test'", "2:7", "https://"},
            {"[servers.a]\nurl = 'https:///mcp'", "2:7", "must have a host"},
            {"[servers.a]\nurl = 'https://me:hunter-2@a.test'", "2:7", "cannot have a login"},
            {remote("bearer = 'hunter-2'"), "3:10", "name a secret"},
            {remote("secrets = ['A', 'B']"), "3:1", "say which"},
            {remote("bearer = 'A'\nheaders.Authorization = 'b'"), "3:1", "both set Authorization"},
            {remote("headers = { 'a b' = '1' }"), "3:13", "name of a header"},
            {remote("headers = { Host = 'a' }"), "3:13", "itself"},
            {remote("headers = { a = '1', A = '2' }"), "3:22", "twice"},
            {remote(R"(headers = { a = "hunter-2\r\nb: 1" })"), "3:17", "line break"},
            {remote("headers = { a = '${env:KEY}' }"), "3:17", "name of a secret"},
            {"servers.a-b.command = 'a'\nservers.a_b.command = 'a'", "2:9", "start with a_b__;"},
            {"servers.a__b.command = 'a'\nservers.a.command = 'a'", "2:9", "start with a__;"},
            {rule("deny", "tool.call", "*", "server = 'mail'"), "5:1", "NAME__*"},
            {rule("ask", "fs.read", "a", "server = 'mail'"), "2:12", "cannot ask for a file"},
            {rule("deny", "exec", "*", "server = 'mail'"), "5:1", "a rule of its own"}};
        for (const auto& [text, at, says] : samples) {
            const std::string error = errorOf(text);
            VERIFY_CONTAINS(error, fmt::format("/config/policy.toml:{}: ", at));
            VERIFY_CONTAINS(error, says);
            VERIFY_LACKS(error, "hunter-2");
        }
        std::string many;
        for (int number = 0; number <= 100; ++number)
            many += fmt::format("servers.s{}.command = 'a'\n", number);
        VERIFY_CONTAINS(errorOf(many), "more than 100 servers");
    }

    void isOnlyForItsAgentsAndWorkspaces() {
        Machine machine;
        machine.use(mail("agents = 'co*'\nworkspaces = '~/project'\nread = '~/docs'"));
        machine.subject.server = "mail";
        QCOMPARE(onlyServer(machine).name, "mail");
        QCOMPARE(machine.reading("home/docs"), "allow read");
        QVERIFY(machine.policy->serversFor({"coder", machine.path("home/other")}).empty());
        machine.subject.agent = "reviewer";
        QVERIFY(machine.policy->serversFor(machine.subject).empty());
        QCOMPARE(machine.reading("home/docs"), "deny server.files");
    }

    void inheritsOnlyLimitsAndWrites() {
        Machine machine;
        machine.use(R"([agents.coder]
writes = "auto"
home = "agent"
read = "~/docs"
env = "CC"
set_env.CI = "1"
secrets = "AGENTS"
outside = true
limits = { timeout = "5m", processes = 50 }
otherwise = { "fs.read" = "allow", "net.connect" = "allow" }
)" + mail("limits.processes = 70\nenv = 'TZ'"));
        machine.subject.server = "mail";
        QVERIFY(settings(machine) ==
                (AgentSettings{.writes = Writes::Auto, .env = {"TZ"}, .timeout = 5min, .processes = 70}));
        QCOMPARE(machine.reading("home/docs"), "deny server.files");
        QCOMPARE(machine.decide(Capability::NetConnect, "a.test:443"), "ask default.net.connect");
    }

    void hasItsAgentsLevelUnlessItsTableSaysOtherwise() {
        Machine machine;
        machine.subject.server = "mail";
        const std::string agent = "agents.coder.isolation = 'microvm'\n";
        const std::tuple<std::string, const char*, Isolation> samples[] = {
            {mail(), "", Isolation::Namespace},
            {"defaults.isolation = 'gvisor'\n" + mail(), "", Isolation::Gvisor},
            {agent + mail(), "", Isolation::Microvm},
            {agent + mail("isolation = 'namespace'"), "", Isolation::Namespace},
            {agent + mail("isolation = 'namespace'"), "defaults.isolation = 'gvisor'", Isolation::Gvisor}};
        for (const auto& [user, admin, level] : samples) {
            machine.use(user, admin);
            QCOMPARE(settings(machine).isolation, level);
        }
    }

    void hasItsOwnHostAndSecretsUnlessARuleSaysOtherwise() {
        Machine machine;
        machine.use(remote("secrets = 'A'"));
        QCOMPARE(machine.decide(Capability::NetConnect, "mail.example.test:443"), "ask default.net.connect");
        QCOMPARE(machine.decide(Capability::SecretUse, "A"), "ask default.secret.use");
        machine.subject.server = "mail";
        QCOMPARE(machine.decide(Capability::NetConnect, "mail.example.test:443"), "allow server.url");
        QCOMPARE(machine.decide(Capability::NetConnect, "mail.example.test:80"), "ask default.net.connect");
        QCOMPARE(machine.policy->decideAddress(machine.subject, "10.0.0.1:443", Reach::Local, machine.now)
                     .decision,
                 Decision::Ask);
        QCOMPARE(machine.decide(Capability::SecretUse, "A"), "allow server.secrets");
        QCOMPARE(machine.decide(Capability::SecretUse, "B"), "ask default.secret.use");

        machine.use(remote("secrets = 'A'") + namedRule("host", "deny", "net.connect", "*") +
                    namedRule("key", "ask", "secret.use", "A"));
        QCOMPARE(machine.decide(Capability::NetConnect, "mail.example.test:443"), "deny host");
        QCOMPARE(machine.decide(Capability::SecretUse, "A"), "ask key");

        machine.use("servers.mail.url = 'http://localhost:8080/mcp'");
        QCOMPARE(machine.decide(Capability::NetConnect, "host.gatehouse.internal:8080"), "allow server.url");
        machine.use(mail("real_secrets.PASSWORD = 'A'"));
        QCOMPARE(machine.decide(Capability::SecretUse, "A"), "allow server.secrets");
        QVERIFY(settings(machine).secrets.empty());
    }

    void aRuleWithAServerIsForThatServerAlone() {
        Machine machine;
        machine.use(mail() + "[servers.chat]\ncommand = 'chat'\n" +
                    namedRule("out", "allow", "fs.write", "~/out", "server = 'ma*'") +
                    namedRule("all", "deny", "net.connect", "*", "server = '*'"));
        machine.write("home/out/a", "");
        QCOMPARE(machine.writing("home/out/a"), "ask default.fs.write");
        QCOMPARE(machine.decide(Capability::NetConnect, "a.test:443"), "ask default.net.connect");
        machine.subject.server = "chat";
        QCOMPARE(machine.writing("home/out/a"), "deny server.files");
        QCOMPARE(machine.decide(Capability::NetConnect, "a.test:443"), "deny all");
        QVERIFY(!sees(machine, "home/out/a"));
        machine.subject.server = "mail";
        QCOMPARE(machine.writing("home/out/a"), "allow out");
        QVERIFY(sees(machine, "home/out/a", true));
    }

    void anAgentsRulesBindItsServersAndOpenNoPath() {
        Machine machine;
        machine.use(mail("read = '~/tools'") + rule("allow", "fs.write", "~/{docs,tools}") +
                    namedRule("keys", "deny", "fs.read", "**/*.key") +
                    namedRule("env", "ask", "fs.read", "**/.env") +
                    namedRule("web", "allow", "net.connect", "a.test"));
        for (const char* name : {"home/docs/a", "home/tools/a", "home/tools/a.key", "home/tools/.env"})
            machine.write(name, "");
        machine.subject.server = "mail";
        QCOMPARE(machine.reading("home/docs/a"), "deny server.files");
        QCOMPARE(machine.reading("home/docs/.env"), "deny server.files");
        QCOMPARE(machine.reading("home/tools/a.key"), "deny keys");
        QCOMPARE(machine.reading("home/tools/.env"), "ask env");
        QCOMPARE(machine.decide(Capability::NetConnect, "a.test:443"), "allow web");
        QVERIFY(sees(machine, "home/tools/a") && sees(machine, "system"));
        QVERIFY(!sees(machine, "home/tools/a", true));
        for (const char* name : {"home/docs/a", "home/tools/a.key", "home/tools/.env"})
            QVERIFY2(!sees(machine, name), name);
    }

    void aFolderAroundThemGivesNeitherWorkspaceNorClients() {
        Machine machine;
        machine.subject.gitFolders = {machine.folder("home/main/.git")};
        machine.subject.server = "mail";
        for (const char* name : {"home/a", "home/project/a", "home/.codex/history", "home/.ssh/id"})
            machine.write(name, "");
        for (const std::string& wide :
             {mail("read = '~'"), mail() + rule("allow", "fs.write", "~", "server = 'mail'")}) {
            machine.use(wide);
            QVERIFY(!machine.policy->seesWorkspace(machine.subject));
            QVERIFY(sees(machine, "home/a"));
            QCOMPARE(machine.reading("home/project/a"), "deny server.workspace");
            QCOMPARE(machine.reading("home/.codex/history"), "deny builtin.client");
            for (const char* name : {"home/project", "home/main/.git", "home/.codex/history", "home/.ssh/id"})
                QVERIFY2(!sees(machine, name), name);
        }
        machine.use(mail("workspace = true"));
        QVERIFY(sees(machine, "home/project/a", true) && sees(machine, "home/main/.git", true));
        QVERIFY(!sees(machine, "home/a"));
        machine.use("defaults.writes = 'none'\n" + mail("workspace = true"));
        QVERIFY(sees(machine, "home/project/a") && !sees(machine, "home/project/a", true));
    }

    void aWorkspaceAmongTheSystemsFoldersIsWithheldToo() {
        Machine machine;
        machine.subject.workspace = machine.folder("system/src/project");
        machine.subject.server = "mail";
        machine.use(mail());
        QVERIFY(sees(machine, "system/src"));
        QVERIFY(!sees(machine, "system/src/project"));
    }

    void itsOwnCodeInTheWorkspaceIsLentForReading() {
        Machine machine;
        machine.write("home/project/mcp/main.js", "");
        machine.write("home/project/a", "");
        machine.subject.server = "mail";
        for (const char* list : {"read = '~/project/mcp'", "read = ['~', '~/project/mcp']"}) {
            machine.use(mail(list) + rule("allow", "fs.write", "~/project/mcp", "server = 'mail'"));
            QVERIFY(sees(machine, "home/project/mcp/main.js"));
            QVERIFY(!sees(machine, "home/project/mcp/main.js", true));
            QVERIFY(!sees(machine, "home/project/a"));
        }
        machine.use(mail("read = '~/project'"));
        const FileView view = must(resolveFileView(*machine.policy, machine.subject, {}, machine.now));
        QCOMPARE(view.front().path, machine.subject.workspace);
        QCOMPARE(view.front().origin, Origin::Granted);
    }

    void aServersTimedRuleTurnsForItsAgentToo() {
        Machine machine;
        machine.use(mail() + rule("deny", "fs.read", "a", "server = 'mail'\nexpires = 2026-03-10"));
        const std::string agents = machine.policy->activeFileRules(machine.subject, machine.now);
        machine.subject.server = "mail";
        QCOMPARE(machine.policy->activeFileRules(machine.subject, machine.now), agents);
        QVERIFY(machine.policy->activeFileRules(machine.subject, machine.now + 240h) != agents);
    }

    void theAdminsServerWins() {
        Machine machine;
        machine.use(mail("workspace = true\nread = '~/docs'"), "servers.mail.command = 'approved'");
        QVERIFY(onlyServer(machine) == (ServerSettings{.name = "mail", .command = {"approved"}}));
        machine.subject.server = "mail";
        QCOMPARE(machine.reading("home/docs"), "deny server.files");
        const std::string error = errorOf("\nservers.a-b.command = 'a'", "servers.a_b.command = 'a'");
        VERIFY_CONTAINS(
            error, R"(/config/policy.toml:2:9: the tools of this server and of the administrator's "a_b")");
    }

    void theAdminsListsAndLimitsBindServers() {
        Machine machine;
        machine.use(mail("read = ['~/docs', '~/tools']\nenv = ['TZ', 'KEY']\nsecrets = ['A', "
                         "'B']\nreal_secrets = ['C', 'D']\n"
                         "limits = { timeout = '2h', processes = 900 }"),
                    "[defaults]\nread = '~/tools'\nenv = 'TZ'\nsecrets = ['A', 'C']\noutside = "
                    "true\nset_env.CI = '1'\n"
                    "limits = { timeout = '1h', processes = 90 }\notherwise = { 'net.connect' = 'allow' }");
        machine.subject.server = "mail";
        QVERIFY(settings(machine) ==
                (AgentSettings{.env = {"TZ"}, .timeout = 1h, .processes = 90, .secrets = {"A"}}));
        QCOMPARE(onlyServer(machine).realSecrets, (TextMap{{"C", "C"}}));
        QCOMPARE(machine.decide(Capability::SecretUse, "D"), "deny admin.secrets");
        QCOMPARE(machine.reading("home/tools"), "allow read");
        QCOMPARE(machine.reading("home/docs"), "deny server.files");
        QCOMPARE(machine.decide(Capability::NetConnect, "a.test:443"), "ask default.net.connect");
    }

    void theAdminsDenyYieldsOnlyToTheAdminsServer() {
        const std::string strict = "defaults.otherwise = { 'net.connect' = 'deny', 'fs.read' = 'deny' }\n";
        Machine machine;
        machine.subject.server = "mail";
        machine.use(remote("read = '~/docs'"), strict);
        QCOMPARE(machine.decide(Capability::NetConnect, "mail.example.test:443"),
                 "deny admin.otherwise.net.connect");
        QCOMPARE(machine.reading("home/docs"), "deny admin.otherwise.fs.read");
        machine.use("", strict + remote("read = '~/docs'"));
        QCOMPARE(machine.decide(Capability::NetConnect, "mail.example.test:443"), "allow server.url");
        QCOMPARE(machine.reading("home/docs"), "allow read");
    }
};

GATEHOUSE_TEST(ServersTest)

} // namespace gatehouse::policy

#include "servers_test.moc"

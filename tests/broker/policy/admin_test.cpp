#include "tests/broker/policy/machine.h"

namespace gatehouse::policy {

using namespace std::chrono_literals;

class AdminTest : public QObject {
    Q_OBJECT

    static AgentSettings merged(const std::string& user, const std::string& admin) {
        Machine machine;
        machine.use(user, admin);
        return machine.policy->settingsFor("coder");
    }

private slots:
    void onlyTheKeysWrittenCount() {
        Machine machine;
        machine.use("consent = { timeout = '1s', cli = false }\n"
                    "defaults = { writes = 'none', home = 'agent', env = 'CC', read = '~/a', "
                    "limits.processes = 5000 }",
                    "version = 1\n[consent]\n[defaults]\n[agents.coder]");
        const AgentSettings settings = machine.policy->settingsFor("coder");
        QCOMPARE(machine.policy->consent().timeout, 1s);
        QVERIFY(!machine.policy->consent().cli);
        QCOMPARE(settings.writes, Writes::None);
        QCOMPARE(settings.home, HomeSharing::Agent);
        QCOMPARE(settings.env, std::vector<std::string>{"CC"});
        QCOMPARE(settings.processes, 5000);
        QCOMPARE(machine.reading("home/a"), "allow read");
    }

    void auditListsUniteAndErasingIsHeldBack() {
        Machine machine;
        machine.use("audit = { keep_payloads = '1d', watch = '*.a', forward = ['file:/a', 'file:/b'] }",
                    "audit = { keep_payloads = '2d', watch = '*.b', forward = ['file:/b', 'file:/c'] }");
        QCOMPARE(machine.policy->audit().keepPayloads, Duration(48h));
        QCOMPARE(machine.policy->audit().watch.size(), 2U);
        QCOMPARE(machine.policy->audit().forward.size(), 3U);

        machine.use("", "audit.keep_payloads = '2d'");
        QVERIFY(!machine.policy->audit().keepPayloads);
        QCOMPARE(machine.policy->audit().keepAtLeast, Duration(48h));
    }

    void traceIsTheAdminsToSet() {
        QVERIFY(!merged("", "").trace);
        QVERIFY(merged("defaults.trace = true", "").trace);
        QVERIFY(merged("agents.coder.trace = false", "defaults.trace = true").trace);
    }

    void rulesJoinAndTheStrictestWins() {
        Machine machine;
        machine.use(namedRule("all", "allow", "exec", "*") + namedRule("mine", "deny", "exec", "make*"),
                    rule("deny", "exec", "rm *") + namedRule("theirs", "allow", "exec", "make*"));
        QCOMPARE(machine.decide(Capability::Exec, "rm a"), "deny admin.line-1");
        QCOMPARE(machine.decide(Capability::Exec, "make"), "deny mine");
        QCOMPARE(machine.decide(Capability::Exec, "ls"), "allow all");
    }

    void anAdminsAskIsNeverRemembered() {
        Machine machine;
        const auto verdict = [&](Capability capability) {
            return machine.policy->decide(machine.subject, capability, "/srv/a", machine.now);
        };
        const std::string user = rule("ask", "fs.read", "/srv") + rule("ask", "fs.write", "/srv");
        machine.use(user);
        QVERIFY(verdict(Capability::FsWrite).rememberable);
        machine.use(user, "defaults.otherwise.exec = 'ask'\n" + rule("ask", "fs.read", "/srv"));
        for (const Capability capability : {Capability::FsRead, Capability::FsWrite, Capability::Exec}) {
            QCOMPARE(verdict(capability).decision, Decision::Ask);
            QCOMPARE(verdict(capability).cause, protocol::AskCause::AdminRule);
            QVERIFY(!verdict(capability).rememberable);
        }
    }

    void otherwiseDenyYieldsOnlyToItsOwnRules() {
        Machine machine;
        machine.use(
            "agents.coder = { read = '~/c', otherwise.'fs.read' = 'allow' }\n" +
                rule("allow", "fs.write", "~/a") + rule("ask", "fs.read", "~/b") +
                rule("allow", "fs.read", "~/.ssh") + namedRule("mine", "ask", "fs.read", "~/open/mine"),
            "defaults.otherwise.'fs.read' = 'deny'\n" + namedRule("open", "allow", "fs.read", "~/open"));
        for (const char* name : {"home/a", "home/b", "home/c", "home/d", "home/.ssh"})
            QCOMPARE(machine.reading(name), "deny admin.otherwise.fs.read");
        QCOMPARE(machine.writing("home/a"), "deny admin.otherwise.fs.read");
        QCOMPARE(machine.reading("home/open/a"), "allow open");
        QCOMPARE(machine.reading("home/open/mine"), "ask mine");
    }

    void anyOtherOtherwiseYieldsToTheUsersRules() {
        Machine machine;
        machine.use("defaults.otherwise.exec = 'allow'\n" + namedRule("ls", "allow", "exec", "ls"),
                    "defaults.otherwise.exec = 'ask'");
        QCOMPARE(machine.decide(Capability::Exec, "ls"), "allow ls");
        QCOMPARE(machine.decide(Capability::Exec, "make"), "ask admin.otherwise.exec");
    }

    void limitsTakeTheMinimum() {
        const std::string admin = "defaults.limits = { timeout = '5m', processes = 100 }";
        for (const char* looser : {"", "agents.coder.limits = { timeout = '1h', processes = 999 }"}) {
            QCOMPARE(merged(looser, admin).timeout, Duration(5min));
            QCOMPARE(merged(looser, admin).processes, 100);
        }
        const AgentSettings tighter = merged("defaults.limits = { timeout = '1m', processes = 10 }", admin);
        QCOMPARE(tighter.timeout, Duration(1min));
        QCOMPARE(tighter.processes, 10);
    }

    void listsOfWhatIsAllowedIntersect() {
        Machine machine;
        machine.use("defaults = { env = ['CC', 'TOKEN'], read = ['~/a/in', '~/b', '~/c'], tools = '*_file' }",
                    "defaults = { env = ['CC', 'CXX'], read = ['~/a', '~/b/in', '~/d'], tools = 'read_*' }");
        QCOMPARE(machine.policy->settingsFor("coder").env, std::vector<std::string>{"CC"});
        for (const char* name : {"home/a/in", "home/b/in"})
            QCOMPARE(machine.reading(name), "allow read");
        for (const char* name : {"home/a", "home/b", "home/c", "home/d"})
            QCOMPARE(machine.reading(name), "ask default.fs.read");
        QCOMPARE(machine.policy->decideTool({"coder"}, "read_file").decision, Decision::Allow);
        QCOMPARE(machine.policy->decideTool({"coder"}, "write_file").rule, "admin.tools");
        QCOMPARE(machine.policy->decideTool({"coder"}, "read_output").rule, "tools");
    }

    void aFolderInBothReadListsStaysOpenUnderOtherwiseDeny() {
        Machine machine;
        machine.use("defaults.read = '~/a'", "defaults = { read = '~/a', otherwise.'fs.read' = 'deny' }");
        QCOMPARE(machine.reading("home/a/b"), "allow read");
    }

    void otherKeysReplaceTheUsers() {
        Machine machine;
        machine.use(
            "consent = { timeout = '1s', cli = true }\n"
            "agents.coder = { writes = 'staged', home = 'agent', set_env = { CI = '0', MINE = '1' } }",
            "consent = { timeout = '9m', cli = false }\n"
            "defaults = { writes = 'none', home = 'session', set_env = { CI = '1' } }");
        const AgentSettings settings = machine.policy->settingsFor("coder");
        QCOMPARE(machine.policy->consent().timeout, 9min);
        QVERIFY(!machine.policy->consent().cli);
        QCOMPARE(settings.writes, Writes::None);
        QCOMPARE(settings.home, HomeSharing::Session);
        QCOMPARE(settings.setEnv, (Environment{{"CI", "1"}, {"MINE", "1"}}));
    }

    void anAdminsTableForOneAgentBindsThatAgentAlone() {
        QCOMPARE(merged("", "agents.coder.writes = 'none'").writes, Writes::None);
        QCOMPARE(merged("", "agents.other.writes = 'none'").writes, Writes::Staged);
    }

    void anAdminCanInsistOnReviews() {
        QCOMPARE(merged("agents.coder.writes = 'direct'", "defaults.writes = 'staged'").writes,
                 Writes::Staged);
        QCOMPARE(merged("agents.coder.writes = 'auto'", "").writes, Writes::Auto);
    }

    void isolationIsAFloor() {
        const std::string floor = "defaults.isolation = 'gvisor'";
        QCOMPARE(merged("agents.coder.isolation = 'namespace'", floor).isolation, Isolation::Gvisor);
        QCOMPARE(merged("agents.coder.isolation = 'microvm'", floor).isolation, Isolation::Microvm);
    }

    void aBrokenAdminPolicyStopsTheLoad() {
        const Machine machine;
        machine.write("admin/policy.toml", "[defaults]\nisolation = 'chroot'");
        const auto loaded = load(must(readSources(machine.home)), machine.home);
        QVERIFY(!loaded);
        VERIFY_CONTAINS(loaded.error().message, machine.home.adminPolicy + ":2:13: ");
    }
};

GATEHOUSE_TEST(AdminTest)

} // namespace gatehouse::policy

#include "admin_test.moc"

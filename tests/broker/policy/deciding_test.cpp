#include "broker/policy/subject.h"
#include "tests/broker/policy/machine.h"

#include <algorithm>

namespace gatehouse::policy {

class DecidingTest : public QObject {
    Q_OBJECT

    /// Whether a rule with this condition applies at a local time.
    static bool appliesAt(std::string_view condition, std::string_view time) {
        Machine machine;
        machine.use(rule("deny", "exec", "*", condition));
        machine.now = must(parseTime(time));
        return machine.decide(Exec, "ls").starts_with("deny");
    }

private slots:
    void initTestCase() {
        qputenv("TZ", "CET-1CEST,M3.5.0,M10.5.0/3");
        ::tzset();
    }

    void withNoRuleOnlyWhatStaysInsideIsAllowed() {
        Machine machine;
        machine.subject.gitFolders = {machine.path("home/main/.git")};
        QCOMPARE(machine.decide(Exec, "make"), "allow default.exec");
        for (const Capability asked :
             {HostExec, ChangesApply, NetConnect, NetListen, SecretUse, ToolCall, AgentSpawn})
            QCOMPARE(machine.decide(asked, "x"), fmt::format("ask default.{}", nameOf(asked)));
        QCOMPARE(machine.writing("home/project/src/a.c"), "allow default.fs.write");
        QCOMPARE(machine.writing("home/main/.git/index"), "allow default.fs.write");
        QCOMPARE(machine.reading("home/project-two/a.c"), "ask default.fs.read");
        QCOMPARE(machine.writing("home/notes"), "ask default.fs.write");
        QCOMPARE(machine.reading("system/bin/cc"), "allow default.fs.read");
        QCOMPARE(machine.writing("system/bin/cc"), "deny builtin.system");
    }

    void theStrictestRuleWinsInAnyOrder() {
        Machine machine;
        std::array rules{namedRule("a", "allow", "exec", "git *"), namedRule("b", "ask", "exec", "git push*"),
                         namedRule("c", "deny", "exec", "* --force*")};
        do {
            machine.use(rules[0] + rules[1] + rules[2]);
            QCOMPARE(machine.decide(Exec, "git status"), "allow a");
            QCOMPARE(machine.decide(Exec, "git push"), "ask b");
            QCOMPARE(machine.decide(Exec, "git push\n --force"), "deny c");
            QCOMPARE(machine.decide(HostExec, "git status"), "ask default.host.exec");
        } while (std::ranges::next_permutation(rules).found);
    }

    void rulesComeBeforeTheReadListAndOtherwise() {
        Machine machine;
        machine.use("[defaults]\nread = '~/docs'\notherwise = { 'fs.read' = 'deny' }\n" +
                    namedRule("pay", "ask", "fs.read", "~/docs/pay") +
                    namedRule("art", "allow", "fs.read", "~/art"));
        QCOMPARE(machine.reading("home/docs/pay/may"), "ask pay");
        QCOMPARE(machine.reading("home/docs/a"), "allow read");
        QCOMPARE(machine.reading("home/art/a"), "allow art");
        QCOMPARE(machine.reading("home/other"), "deny otherwise.fs.read");
        QCOMPARE(machine.reading("home/project/a"), "allow default.fs.read");
    }

    void writingIsNeverLooserThanReading() {
        Machine machine;
        machine.use(namedRule("out", "allow", "fs.write", "~/out") +
                    namedRule("key", "deny", "fs.read", "**/key") +
                    namedRule("lock", "deny", "fs.write", "*.lock"));
        QCOMPARE(machine.reading("home/out/a"), "allow out");
        QCOMPARE(machine.writing("home/out/key"), "deny key");
        QCOMPARE(machine.writing("home/project/a.lock"), "deny lock");
        QCOMPARE(machine.reading("home/project/a.lock"), "allow default.fs.read");
        machine.use("defaults.writes = 'none'\n" + rule("allow", "fs.write", "~"));
        QCOMPARE(machine.writing("home/project/a"), "deny writes");
    }

    void aRuleMayBeForSomeAgentsAndWorkspaces() {
        Machine machine;
        machine.use(namedRule("r", "deny", "exec", "*", "agent = ['cod*', 'x']\nworkspace = '~/pro*'"));
        QCOMPARE(machine.decide(Exec, "ls"), "deny r");
        machine.subject.agent = "reviewer";
        QCOMPARE(machine.decide(Exec, "ls"), "allow default.exec");
        machine.subject = {"coder", machine.path("home/other")};
        QCOMPARE(machine.decide(Exec, "ls"), "allow default.exec");
    }

    void hostsIgnoreCaseAndMatchWhole() {
        Machine machine;
        machine.use(namedRule("web", "allow", "net.connect", "*.Example.com:443") +
                    namedRule("ads", "deny", "net.connect", "ads.test"));
        QCOMPARE(machine.decide(NetConnect, "Docs.EXAMPLE.com:443"), "allow web");
        QCOMPARE(machine.decide(NetConnect, "ads.test.:8080"), "deny ads");
        for (const char* other :
             {"example.com:443", "a.example.com:4430", "a.example.com.test:443", "a.exampleXcom:443"})
            QCOMPARE(machine.decide(NetConnect, other), "ask default.net.connect");
    }

    void theToolListLeavesOutTheRest() {
        Machine machine;
        machine.use("agents.reviewer.tools = ['read_file', 'tracker__*']\nagents.idle.tools = []");
        QCOMPARE(machine.policy->decideTool({"reviewer"}, "tracker__list").decision, Decision::Allow);
        QCOMPARE(machine.policy->decideTool({"reviewer"}, "write_file").decision, Decision::Deny);
        QCOMPARE(machine.policy->decideTool({"idle"}, "read_file").decision, Decision::Deny);
        QCOMPARE(machine.policy->decideTool({"coder"}, "write_file").decision, Decision::Allow);
    }

    void aVerdictGivesTheAuthorsReasonAndNeverTheCommand() {
        Machine machine;
        machine.use(namedRule("net", "deny", "exec", "curl *", "reason = 'Use the mirror'"));
        QCOMPARE(machine.policy->decide(machine.subject, Exec, "curl -u me:hunter2", machine.now).reason,
                 R"(Rule "net" in the user's policy denies running this command: Use the mirror.)");
    }

    void someAsksAreNeverRemembered() {
        const Machine machine;
        const auto isRemembered = [&](Capability capability) {
            return machine.policy->decide(machine.subject, capability, "/srv", machine.now).rememberable;
        };
        QVERIFY(isRemembered(FsRead));
        QVERIFY(!isRemembered(HostExec));
        QVERIFY(!isRemembered(ChangesApply));
    }

    void hoursFollowTheLocalClock() {
        constexpr std::string_view kOffice = "hours = 'Mon-Fri 08:00-19:00'";
        QVERIFY(!appliesAt(kOffice, "2026-03-02 07:59:59")); // a Monday
        QVERIFY(appliesAt(kOffice, "2026-03-02 08:00"));
        QVERIFY(appliesAt(kOffice, "2026-03-06 18:59:59"));
        QVERIFY(!appliesAt(kOffice, "2026-03-06 19:00"));
        QVERIFY(!appliesAt(kOffice, "2026-03-07 12:00"));
        QVERIFY(!appliesAt(kOffice, "2026-03-02T06:30Z"));
        QVERIFY(appliesAt(kOffice, "2026-07-06T06:30Z")); // in summer time
    }

    void hoursWrapAndCombine() {
        QVERIFY(appliesAt("hours = 'Sat 22:00-06:00'", "2026-03-08 05:59"));
        QVERIFY(!appliesAt("hours = 'Sat 22:00-06:00'", "2026-03-07 05:59"));
        QVERIFY(appliesAt("hours = 'friday – Monday'", "2026-03-08 00:00"));
        QVERIFY(!appliesAt("hours = 'friday – Monday'", "2026-03-03 00:00"));
        QVERIFY(appliesAt("hours = 'Mon, Wed 8:00-12:00, 13:00-17:00; Sat'", "2026-03-04 13:00"));
        QVERIFY(!appliesAt("hours = 'Mon, Wed 8:00-12:00, 13:00-17:00; Sat'", "2026-03-04 12:30"));
        QVERIFY(appliesAt("hours = ['Mon', '23:00-24:00']", "2026-03-04 23:59"));
    }

    void aRuleEndsAsItExpires() {
        for (const char* expires :
             {"expires = 2026-03-05", "expires = '2026-03-05'", "expires = 2026-03-05T00:00:00",
              "expires = 2026-03-04T23:00:00Z", "expires = 2026-03-04T18:00:00-05:00"}) {
            QVERIFY2(appliesAt(expires, "2026-03-04 23:59:59.999"), expires);
            QVERIFY2(!appliesAt(expires, "2026-03-05 00:00"), expires);
        }
    }

    void theClockChangesActiveFileRulesOnlyThroughFileRules() {
        Machine machine;
        machine.use(rule("deny", "exec", "*", "expires = 2026-04-01") +
                    rule("allow", "fs.read", "~/a", "expires = 2026-05-01"));
        const auto on = [&](const char* day) {
            return machine.policy->activeFileRules(machine.subject, must(parseTime(day)));
        };
        QCOMPARE(on("2026-03-31"), on("2026-04-30"));
        QVERIFY(on("2026-04-30") != on("2026-05-01"));
    }

    void credentialStoresOpenToNothingWide() {
        Machine machine;
        machine.link("home/project/keys", machine.path("home/.ssh"));
        for (const std::string& wide :
             {rule("allow", "fs.read", "~"), rule("allow", "fs.read", "**"),
              rule("allow", "fs.read", "~/.ssh/*"), rule("allow", "fs.read", "~/.ssh/**"),
              rule("allow", "fs.read", "~/.{ssh,aws}"), rule("allow", "fs.read", "~/project/keys"),
              rule("allow", "fs.read", "~/.ssh/config"),
              rule("allow", "fs.read", "~/.ssh", "agent = 'other'") + rule("allow", "fs.read", "~"),
              std::string("defaults.read = '~/.ssh'"),
              std::string("defaults.otherwise.'fs.read' = 'allow'")}) {
            machine.use(wide);
            QVERIFY2(machine.reading("home/.ssh/id") == "deny builtin.credentials", wide.c_str());
        }
        machine.subject.workspace = machine.path("home/.ssh");
        QCOMPARE(machine.reading("home/.ssh/id"), "deny builtin.credentials");
    }

    void aCredentialStoreOpensToARuleThatNamesIt() {
        Machine machine;
        machine.use(namedRule("hosts", "allow", "fs.read", "~/.ssh/known_hosts") +
                    namedRule("aws", "ask", "fs.read", "~/.aws"));
        QCOMPARE(machine.reading("home/.ssh/known_hosts"), "allow hosts");
        QCOMPARE(machine.writing("home/.ssh/known_hosts"), "deny builtin.credentials");
        QCOMPARE(machine.reading("home/.aws/config"), "ask aws");
        QVERIFY(!machine.policy->decide(machine.subject, FsRead, machine.path("home/.aws"), machine.now)
                     .rememberable);
    }

    void aStoreIsKnownWhereverItWasMoved() {
        Machine machine;
        machine.link("home/.ssh", machine.folder("home/project/dotfiles/ssh"));
        qputenv("XDG_CONFIG_HOME", machine.path("elsewhere").c_str());
        machine.use("");
        QCOMPARE(machine.reading("home/project/dotfiles/ssh/id"), "deny builtin.credentials");
        QCOMPARE(machine.reading("elsewhere/gh/hosts.yml"), "deny builtin.credentials");
        machine.use(namedRule("ssh", "allow", "fs.read", "~/.ssh"));
        QCOMPARE(machine.reading("home/project/dotfiles/ssh/id"), "allow ssh");
    }

    void aCallersVariablesHideMoreAndOpenNothing() {
        Machine machine;
        const auto callWith = [&](const char* variable, std::string_view place) {
            machine.subject.moved =
                subjectFor("coder", machine.subject.workspace, {{variable, machine.path(place)}}).moved;
        };
        machine.use(namedRule("all", "allow", "fs.read", machine.path()));
        QCOMPARE(machine.reading("keys/secring"), "allow all");
        callWith("GNUPGHOME", "keys");
        QCOMPARE(machine.reading("keys/secring"), "deny builtin.credentials");
        QCOMPARE(machine.reading("home/.gnupg/secring"), "deny builtin.credentials");
        callWith("HOME", "other");
        QCOMPARE(machine.reading("other/.ssh/id"), "deny builtin.credentials");
        QCOMPARE(machine.reading("other/notes"), "allow all");

        callWith("CODEX_HOME", "codex");
        QCOMPARE(machine.reading("codex/auth.json"), "deny builtin.credentials");
        QCOMPARE(machine.reading("codex/history.jsonl"), "allow all");
        machine.subject.preset.emplace();
        QCOMPARE(machine.reading("codex/history.jsonl"), machine.reading("home/.codex/history.jsonl"));
        QVERIFY(machine.reading("codex/history.jsonl").starts_with("deny"));

        callWith("GNUPGHOME", "keys");
        machine.use(namedRule("named", "allow", "fs.read", machine.path("keys")));
        QCOMPARE(machine.reading("keys/secring"), "allow named");

        machine.link("home/project/keys", machine.folder("home/.ssh"));
        callWith("GNUPGHOME", "home/project/keys");
        machine.use(rule("allow", "fs.read", "~/project/keys"));
        QCOMPARE(machine.reading("home/.ssh/id"), "deny builtin.credentials");
    }

    void gatehousesOwnFilesOpenToNothing() {
        Machine machine;
        machine.link("config/policy.toml", machine.write("home/project/policy.toml", ""));
        for (const char* own :
             {"state/audit.db", "config/policy.toml", "admin/policy.toml", "home/project/policy.toml",
              "home/.config/gatehouse", "home/.local/state/gatehouse/audit.db"}) {
            const std::string named = rule("allow", "fs.write", machine.path(own));
            machine.use(named, named);
            QCOMPARE(machine.reading(own), "deny builtin.gatehouse");
            QCOMPARE(machine.writing(own), "deny builtin.gatehouse");
        }
    }

    void theRootAndTheKernelsFoldersOpenToNothing() {
        Machine machine;
        for (const char* path : {"/", "/proc/1/environ", "/sys", "/dev/tty", "/run/user/1000"}) {
            machine.use(rule("allow", "fs.read", path));
            QCOMPARE(machine.decide(FsRead, path), "deny builtin.kernel");
        }
        machine.subject.workspace = "/run/media/me/disk";
        QCOMPARE(machine.decide(FsRead, "/run/media/me/disk/a"), "allow default.fs.read");
    }

    void onlyNormalPathsAreDecided() {
        const Machine machine;
        QCOMPARE(machine.reading("home/project/../.ssh/id"), "deny builtin.path");
        QCOMPARE(machine.decide(FsRead, "a"), "deny builtin.path");
    }

    void aRuleFollowsTheLinksInItsPattern() {
        Machine machine;
        machine.link("home/data", machine.folder("disk/data"));
        machine.use(namedRule("csv", "deny", "fs.read", "~/data/*.csv"));
        QCOMPARE(machine.reading("disk/data/a.csv"), "deny csv");
    }

    void accentsMatchHoweverTheyWereTyped() {
        Machine machine;
        for (const char* typed : {"caf\u00e9", "cafe\u0301"}) {
            machine.use(namedRule("menu", "deny", "fs.read", typed));
            QCOMPARE(machine.reading("home/project/caf\u00e9"), "deny menu");
            QCOMPARE(machine.reading("home/project/cafe\u0301"), "deny menu");
        }
    }

    void theHomeFolderIsTooWideForAWorkspace() {
        const Machine machine;
        for (const std::string& wide : {machine.path("home"), machine.path(), std::string("/")})
            QCOMPARE(subjectFor("coder", wide, {}).workspace, kScratchWorkspace);
        QCOMPARE(subjectFor("coder", machine.subject.workspace, {}).workspace, machine.subject.workspace);
        const Environment caller{{"HOME", machine.link("alias", machine.folder("other/me"))}};
        QCOMPARE(subjectFor("coder", machine.path("other"), caller).workspace, kScratchWorkspace);
    }
};

GATEHOUSE_TEST(DecidingTest)

} // namespace gatehouse::policy

#include "deciding_test.moc"

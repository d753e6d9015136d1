#include "broker/clients/setup/new_rule.h"
#include "broker/policy/explanation.h"
#include "broker/protocol/text.h"
#include "sandbox/os/paths.h"
#include "sandbox/worker/system_calls.h"
#include "tests/broker/policy/machine.h"

#include <rapidcheck.h>
#include <sys/stat.h>

#include <ranges>

namespace gatehouse::policy {

class RemedyTest : public QObject {
    Q_OBJECT

    using Words = std::vector<std::string>;

    static constexpr const char* kDenyTheRest =
        "[defaults]\notherwise = { exec = 'deny', 'fs.read' = 'deny', 'fs.write' = 'deny' }\n";

    static Obstacle obstacleAt(const Machine& machine, Capability capability, const std::string& target) {
        const Verdict verdict = machine.policy->decide(machine.subject, capability, target, machine.now);
        return {capability, target, verdict.rule, verdict.reason};
    }

    static Remedy remedyOf(const Machine& machine, const Obstacle& obstacle) {
        return remedyFor(machine.policy.get(), machine.subject, obstacle, machine.now);
    }

    static Remedy remedyOf(const Machine& machine, Capability capability, const std::string& target) {
        return remedyOf(machine, obstacleAt(machine, capability, target));
    }

    static bool allows(const Machine& machine, Capability capability, const std::string& target) {
        return machine.decide(capability, target).starts_with("allow");
    }

    /// Of whatever means something to TOML, to a pattern or to a terminal.
    static std::string someName() {
        static const Words kPieces{"a",          "b",
                                   "*",          "**",
                                   "?",          "[ab]",
                                   "[",          "]",
                                   "{a,b}",      "{",
                                   "}",          ",",
                                   "\\",         "\\*",
                                   "\"",         "'",
                                   "\"\"\"",     " ",
                                   "\t",         "\n",
                                   "\r",         "#",
                                   "~",          "$",
                                   "!",          "=",
                                   "\x1b",       "\x7f",
                                   "\u202e",     "\u00a0",
                                   "\U000e0041", "😀",
                                   "\\u0041",    "\"\ndecision = \"allow\"\n[[rules]]\n"};
        std::string name;
        for (int count = *rc::gen::resize(100, rc::gen::inRange(1, 4)); count > 0; --count)
            name += *rc::gen::elementOf(kPieces);
        return name;
    }

    /// What its wildcards would match if they were read as such, and the names right beside it.
    static Words siblingsOf(const std::string& name) {
        Words siblings{"a", "b", "ab", "aa", "A", name + "a", "a" + name, someName()};
        for (std::size_t at = 0; at < name.size(); ++at) {
            siblings.push_back(std::string(name).replace(at, 1, "a"));
            siblings.push_back(std::string(name).erase(at, 1));
        }
        std::erase(siblings, name);
        std::erase(siblings, "");
        return siblings;
    }

private slots:
    void theRuleAllowsThatVeryThingAndNoSibling() {
        Machine machine;
        const Subject usual = machine.subject;
        QVERIFY(rc::check([&] {
            const Capability capability =
                *rc::gen::element(FsRead, FsWrite, Exec, SecretUse, ToolCall, ChangesApply);
            const bool isPath = targetIsPath(capability) || capability == ChangesApply;
            const std::string folder = isPath ? machine.path("home/elsewhere") + '/' : "";
            const std::string name = someName();
            machine.subject = usual;
            machine.subject.workspace = machine.path("home/work") + '/' + someName();
            machine.use(kDenyTheRest);
            const Remedy remedy = remedyOf(machine, capability, folder + name);
            if (!isPath && capability != Exec && remedy.cure == Cure::None)
                RC_SUCCEED("no pattern spells it");
            RC_ASSERT(remedy.cure == Cure::Rule);
            RC_ASSERT(remedy.lines.size() == 5U);
            RC_ASSERT(protocol::printable(remedy.advice) == remedy.advice);
            for (const std::string& line : remedy.lines)
                RC_ASSERT(protocol::printable(line) == line);

            machine.use(kDenyTheRest + remedy.toml());
            RC_ASSERT(allows(machine, capability, folder + name));
            RC_ASSERT(remedyOf(machine, capability, folder + name).cure == Cure::Allowed);
            for (const std::string& sibling : siblingsOf(name))
                RC_ASSERT(!allows(machine, capability, folder + sibling));
            RC_ASSERT(capability != FsRead || !allows(machine, FsWrite, folder + name));

            const Subject meant = machine.subject;
            machine.subject.agent = "other";
            RC_ASSERT(!allows(machine, capability, folder + name));
            for (const std::string& sibling : siblingsOf(baseName(meant.workspace))) {
                machine.subject = {meant.agent, joinPath(parentOf(meant.workspace), sibling)};
                RC_ASSERT(!allows(machine, capability, folder + name));
            }
        }));
    }

    /// Whatever the policy, a rule that is offered works, and none is offered where it would not.
    void theRuleIsTrueUnderAnyPolicy() {
        Machine machine;
        const Words targets{"home/notes/a", "home/project/.env", "home/.ssh/config", "system/lib", "state/x"};
        const auto somePolicy = [&] {
            std::string text = *rc::gen::element<std::string>(
                "", kDenyTheRest, "[defaults]\notherwise = { 'fs.read' = 'ask' }\n",
                "[defaults]\nwrites = 'none'\n");
            for (int count = *rc::gen::resize(100, rc::gen::inRange(0, 3)); count > 0; --count)
                text += rule(*rc::gen::element<std::string>("allow", "ask", "deny"),
                             *rc::gen::element<std::string>("fs.read", "fs.write"),
                             *rc::gen::element<std::string>("~/notes", "**/.env", "~/.ssh", "~/other"));
            return text;
        };
        QVERIFY(rc::check([&] {
            const std::string user = somePolicy();
            const std::string admin = *rc::gen::arbitrary<bool>() ? somePolicy() : "";
            const Capability capability = *rc::gen::element(FsRead, FsWrite);
            const std::string target = machine.path(*rc::gen::elementOf(targets));
            machine.use(user, admin);
            const Cure cure = remedyOf(machine, capability, target).cure;
            const std::string offered = remedyOf(machine, capability, target).toml();
            RC_ASSERT((cure == Cure::Allowed) == allows(machine, capability, target));
            if (cure == Cure::Allowed) return;

            const std::string plain = rule("allow", nameOf(capability), target);
            machine.use(user + (cure == Cure::Rule ? offered : plain), admin);
            RC_ASSERT((cure == Cure::Rule) == allows(machine, capability, target));
            machine.use(plain, admin);
            RC_ASSERT((cure != Cure::None) == allows(machine, capability, target));
        }));
    }

    void pathsAtHomeStartWithATilde() {
        Machine machine;
        for (const auto& [name, match] : {std::pair<std::string, std::string>{"home/notes", "~/notes"},
                                          {"home/~", "~/~"},
                                          {"home/.ssh/config", "~/.ssh/config"},
                                          {"home", "~"},
                                          {"homely", machine.path("homely")}}) {
            machine.use("");
            const std::string toml = remedyOf(machine, FsRead, machine.path(name)).toml();
            VERIFY_CONTAINS(toml, "workspace = \"~/project\"\n");
            VERIFY_CONTAINS(toml, fmt::format("match = \"{}\"\n", match));
            machine.use(toml);
            QVERIFY(allows(machine, FsRead, machine.path(name)));
        }
        const Obstacle elsewhere{FsRead, machine.path("home/notes"), "default.fs.read"};
        VERIFY_LACKS(remedyFor(nullptr, machine.subject, elsewhere, machine.now).toml(), "~");
    }

    void aHostIsAllowedOnItsPortAlone() {
        Machine machine;
        for (const std::string host : {"api.example.test", "[2001:db8::7]", "192.0.2.7"}) {
            machine.use("");
            machine.use(remedyOf(machine, NetConnect, host + ":443").toml());
            QVERIFY(allows(machine, NetConnect, host + ":443"));
            QVERIFY(!allows(machine, NetConnect, host + ":4430"));
            QVERIFY(!allows(machine, NetConnect, "a.api.example.test:443"));
        }
        for (const char* pattern : {"*.example.test:443", "{a,b}.test:443", "example.test:*", "example.test"})
            QCOMPARE(remedyOf(machine, NetConnect, pattern).cure, Cure::None);
    }

    void aLocalAddressNeedsItsOwnRule() {
        Machine machine;
        const std::string anyHost = rule("allow", "net.connect", "*");
        machine.use(anyHost);
        const Obstacle address{
            .capability = NetConnect, .target = "10.0.0.7:80", .resolvedFrom = "wiki.test:80"};
        machine.use(anyHost + remedyOf(machine, address).toml());
        QCOMPARE(machine.policy->decideAddress(machine.subject, address.target, Reach::Local, machine.now)
                     .decision,
                 Decision::Allow);
    }

    void aServersRuleIsNotItsAgents() {
        Machine machine;
        const std::string server = "[servers.mail]\ncommand = 'mail'\n";
        machine.use(server);
        machine.subject.server = "mail";
        VERIFY_CONTAINS(remedyOf(machine, FsRead, machine.path("home/project/a")).advice,
                        "set workspace = true in [servers.mail]");
        machine.use(server + remedyOf(machine, FsRead, machine.path("home/box")).toml());
        QVERIFY(allows(machine, FsRead, machine.path("home/box")));
        machine.subject.server.clear();
        QVERIFY(!allows(machine, FsRead, machine.path("home/box")));
    }

    void whatNoAddedRuleAllowsSaysWhatWould() {
        Machine machine;
        const std::string notes = machine.path("home/notes");
        machine.use(namedRule("private", "deny", "fs.read", "~/notes"));
        QCOMPARE(remedyOf(machine, FsRead, notes).cure, Cure::Edit);
        VERIFY_CONTAINS(remedyOf(machine, FsRead, notes).advice,
                        "narrow or remove rule \"private\", and add a rule");
        machine.use("", namedRule("company", "ask", "fs.read", "~/notes"));
        VERIFY_CONTAINS(remedyOf(machine, FsRead, notes).advice,
                        "only the administrator can change \"company\"");
        VERIFY_CONTAINS(remedyOf(machine, FsWrite, machine.path("system/lib")).advice,
                        "Install into the workspace");
        VERIFY_CONTAINS(remedyOf(machine, FsRead, machine.path("home/.ssh/config")).advice, "keys or logins");
        for (const std::string& name : {std::string("\xff"), std::string(5000, 'a'), std::string("a\0b", 3)})
            VERIFY_CONTAINS(remedyOf(machine, FsRead, machine.path("home") + '/' + name).advice,
                            "No rule can name");
        QCOMPARE(remedyOf(machine, {.capability = HostExec, .target = "ls", .tool = "run_outside"}).cure,
                 Cure::None);
        QCOMPARE(remedyOf(machine, {.capability = HostExec, .target = "ls", .tool = "Bash"}).cure,
                 Cure::Rule);
        QCOMPARE(remedyOf(machine, {.capability = Exec, .rule = "private"}).cure,
                 Cure::Edit); // it was erased
    }

    void aSettingIsOfferedWithinTheAdminsBounds() {
        Machine machine;
        Obstacle timeout = reachedLimit(Limit::Timeout, 60'000);
        timeout.tool = "run_command";
        VERIFY_CONTAINS(remedyOf(machine, timeout).advice, "timeout_ms");

        const std::string limits = "[defaults]\nlimits = { processes = 40, timeout = '1m' }\n";
        machine.use(limits, "[defaults]\nlimits = { processes = 60 }");
        QCOMPARE(remedyOf(machine, reachedLimit(Limit::Processes, 40)).toml(),
                 "[agents.coder]\nlimits.processes = 60\n");
        machine.use(limits + remedyOf(machine, timeout).toml());
        QVERIFY(machine.policy->settingsFor("coder").timeout == std::chrono::minutes(2));
        machine.use(remedyOf(machine, {.rule = "tool.off", .tool = "run_outside"}).toml());
        QVERIFY(machine.policy->settingsFor("coder").outside);

        machine.use("", limits + "outside = false\ntools = 'run_*'");
        for (const Obstacle& obstacle : {timeout, reachedLimit(Limit::Processes, 40),
                                         Obstacle{.rule = "tool.off", .tool = "run_outside"},
                                         Obstacle{.rule = "admin.tools", .tool = "read_file"}})
            VERIFY_CONTAINS(remedyOf(machine, obstacle).advice, "only the administrator");
    }

    void eachRefusedSystemCallHasASentenceOfItsKind() {
        const Machine machine;
        for (const sandbox::SystemCalls& group : sandbox::kRefusedCalls)
            for (const auto name : std::views::split(group.names, ' ')) {
                const Obstacle obstacle = refusedSystemCall({name.begin(), name.end()});
                VERIFY_CONTAINS(obstacle.reason + obstacle.target, "The program tried");
                VERIFY_CONTAINS(remedyOf(machine, obstacle).advice, "cannot be granted");
            }
    }

    void withNoPolicyItGoesByTheRecordedRule() {
        const Machine machine;
        const auto cureOf = [&](const char* rule) {
            return remedyFor(nullptr, machine.subject, {FsRead, "/srv/a", rule}, machine.now).cure;
        };
        QCOMPARE(cureOf("otherwise.fs.read"), Cure::Rule);
        QCOMPARE(cureOf("private"), Cure::Edit);
        QCOMPARE(cureOf("admin.line-3"), Cure::None);
    }

    void addingARuleKeepsTheFilesForm() {
        Machine machine;
        const Obstacle obstacle = obstacleAt(machine, FsRead, machine.path("home/notes"));
        const std::string toml = remedyOf(machine, obstacle).toml();
        const auto add = [&] { return setup::addRule(machine.home, machine.subject, obstacle, toml); };
        must(add());
        QCOMPARE(machine.read("config/policy.toml"), "version = 1\n\n" + toml);
        VERIFY_CONTAINS(add().error().message, "allows this now");

        const std::string kept = "\xef\xbb\xbf# Mine\r\nversion = 1  # é";
        const std::string real = machine.write("dotfiles/policy.toml", kept);
        ::chmod(real.c_str(), 0640);
        ::unlink(machine.home.policyFile().c_str());
        machine.link("config/policy.toml", real);
        must(add());
        QCOMPARE(machine.read("dotfiles/policy.toml"),
                 kept + QByteArray::fromStdString("\n\n" + toml).replace("\n", "\r\n").toStdString());
        struct stat status{};
        QVERIFY(::stat(real.c_str(), &status) == 0 && (status.st_mode & ALLPERMS) == 0640);

        for (const char* unfit : {"rules = []", "wirtes = 1"}) {
            machine.write("dotfiles/policy.toml", unfit);
            QVERIFY(!add());
            QCOMPARE(machine.read("dotfiles/policy.toml"), unfit);
        }
    }

    void addingARuleRespectsWhatThePersonDidMeanwhile() {
        Machine machine;
        const Obstacle obstacle = obstacleAt(machine, FsRead, machine.path("home/notes"));
        const std::string toml = remedyOf(machine, obstacle).toml();
        const auto add = [&] { return setup::addRule(machine.home, machine.subject, obstacle, toml); };
        const std::string denying = namedRule("private", "deny", "fs.read", "~/notes");
        const std::string file = machine.write("config/policy.toml", denying);
        VERIFY_CONTAINS(add().error().message, "no longer the rule to add");
        QCOMPARE(machine.read("config/policy.toml"), denying);

        const std::string edited = "[defaults]\nwrites = 'none'\n";
        machine.write("config/policy.toml", edited);
        ::chmod(file.c_str(), 0400);
        VERIFY_CONTAINS(add().error().message, "read-only");
        QCOMPARE(machine.read("config/policy.toml"), edited);
        ::chmod(file.c_str(), 0600);
        must(add());
        QCOMPARE(machine.read("config/policy.toml"), edited + '\n' + toml);
    }

    void noRuleIsOfferedOrAddedForALink() {
        Machine machine;
        const Obstacle obstacle = obstacleAt(machine, FsRead, machine.path("home/harmless"));
        const std::string agreed = remedyOnDisk(*machine.policy, machine.subject, obstacle).toml();
        QVERIFY(!agreed.empty());
        machine.link("home/harmless", machine.folder("home/diary"));
        QCOMPARE(remedyOnDisk(*machine.policy, machine.subject, obstacle).toml(), "");
        VERIFY_CONTAINS(setup::addRule(machine.home, machine.subject, obstacle, agreed).error().message,
                        "diary");
        QVERIFY(!machine.has("config/policy.toml"));
    }
};

GATEHOUSE_TEST(RemedyTest)

} // namespace gatehouse::policy

#include "remedy_test.moc"

#include "broker/policy/file_view.h"
#include "broker/policy/warrant.h"
#include "sandbox/os/paths.h"
#include "tests/broker/policy/machine.h"

#include <rapidcheck.h>

#include <fnmatch.h>

namespace gatehouse::policy {
namespace {

using Texts = std::vector<std::string>;

const Texts kFiles{"home/project/top",        "home/project/src/a.c",   "home/project/src/b.key",
                   "home/project/src/deep/c", "home/project/.git/HEAD", "home/docs/a/one",
                   "home/docs/a/two.key",     "home/docs/three"};
const Texts kHosts{"a.example.com:443", "b.example.com:80", "other.test:443"};
const Texts kToolNames{"read_file", "run_command", "mail__send", "mail__list", "wiki__get"};

std::string oneOf(const Texts& texts) {
    return *rc::gen::elementOf(texts);
}

std::optional<Texts> perhapsSomeOf(const Texts& texts) {
    if (*rc::gen::element(true, false)) return std::nullopt;
    return *rc::gen::container<Texts>(*rc::gen::element(0, 1, 2, 3), rc::gen::elementOf(texts));
}

std::string someAgent() {
    return oneOf({"one", "two", "three"});
}

std::string somePolicy() {
    std::string text = fmt::format("[servers.mail]\ncommand = ['mail']\nworkspace = true\nagents = '{}'\n",
                                   oneOf({"*", "*", "one", "t*"}));
    for (const char* agent : {"one", "two", "three"}) {
        text += fmt::format("[agents.{}]\n", agent);
        text += oneOf({"", "", "writes = 'none'\n", "writes = 'auto'\n", "writes = 'direct'\n"});
        text += oneOf({"", "read = '~/docs'\n", "read = '~/docs/a'\n", "read = '~'\n"});
        text += oneOf({"", "tools = ['read_file', 'mail__*']\n"}) + oneOf({"", "outside = true\n"});
        text += oneOf({"", "secrets = ['A']\n", "secrets = ['A', 'B']\n"}) + oneOf({"", "env = ['CC']\n"});
        text += oneOf({"", "limits = { timeout = '1m' }\n", "limits = { timeout = '9m', processes = 50 }\n"});
        text += oneOf({"", "", "otherwise.'net.connect' = 'deny'\n", "otherwise.'fs.read' = 'allow'\n"});
    }
    for (int rules = *rc::gen::element(0, 2, 4, 8); rules > 0; --rules) {
        const std::string capability =
            oneOf({"fs.read", "fs.write", "fs.read", "net.connect", "tool.call", "exec", "host.exec",
                   "net.listen", "secret.use", "agent.spawn"});
        std::string match = "*";
        if (capability.starts_with("fs."))
            match = oneOf({"~/docs", "~/docs/a", "~/docs/*/*.key", "src", "src/deep", "src/*.key", "top"});
        if (capability == "net.connect") match = oneOf({"*", "*.example.com", "other.test:443", "10.*"});
        text += rule(oneOf({"allow", "allow", "ask", "deny"}), capability, match,
                     fmt::format("agent = '{}'", oneOf({"*", someAgent(), someAgent()})));
    }
    return text;
}

Bounds someBounds(const Machine& machine) {
    Bounds bounds{perhapsSomeOf({"read_file", "run_command", "mail__*", "mail__list", "*"}),
                  perhapsSomeOf({"home", "home/project", "home/project/src", "home/project/src/deep",
                                 "home/project/top", "home/project/new", "home/docs", "home/docs/a"}),
                  perhapsSomeOf({"*.example.com:*", "a.example.com:443", "other.test:443"})};
    if (bounds.paths)
        for (std::string& path : *bounds.paths)
            path = machine.path(path);
    return bounds;
}

/// An agent, perhaps with a token, and those that come from it.
std::vector<Subject> someChain(const Machine& machine) {
    std::vector<Subject> chain{machine.subject};
    chain.back().agent = someAgent();
    if (*rc::gen::element(true, false))
        chain.back().warrant = must(warrantOfToken("t-1", someBounds(machine)));
    for (int links = *rc::gen::element(0, 1, 1, 2, 3); links > 0; --links) {
        Subject spoke = machine.subject;
        spoke.agent = someAgent();
        if (*rc::gen::element(true, false, false)) spoke.preset = Preset{"client", {kHosts.back()}};
        spoke.warrant = must(delegate(chain.back(), someBounds(machine)));
        chain.push_back(std::move(spoke));
    }
    return chain;
}

/// Every verdict, in one order. An ask that is never remembered counts as stricter than one that is.
std::vector<int> strictnessOf(const Machine& machine, const Subject& subject) {
    const Policy& policy = *machine.policy;
    std::vector<int> all;
    const auto add = [&](const Verdict& verdict) {
        all.push_back(2 * static_cast<int>(verdict.decision) +
                      (verdict.decision == Decision::Ask && !verdict.rememberable));
    };
    for (const std::string& file : kFiles)
        for (const Capability capability : {FsRead, FsWrite})
            add(policy.decide(subject, capability, machine.path(file), machine.now));
    for (const std::string& host : kHosts)
        add(policy.decide(subject, NetConnect, host, machine.now));
    for (const std::string& tool : kToolNames) {
        add(policy.decideTool(subject, tool));
        add(policy.decideCall(subject, tool, {.isHarmless = tool == "mail__list"}, machine.now));
    }
    for (const Capability capability : {Exec, HostExec, NetListen, SecretUse, AgentSpawn})
        add(policy.decide(subject, capability, "80", machine.now));
    add(policy.decide(subject, ChangesApply, subject.workspace, machine.now));
    for (const Reach reach : {Reach::Public, Reach::Local})
        add(policy.decideAddress(subject, "10.0.0.1:80", reach, machine.now));
    return all;
}

bool isLeftOut(const std::optional<Texts>& globs, const std::string& text) {
    return globs && std::ranges::none_of(*globs, [&](const std::string& glob) {
               return ::fnmatch(glob.c_str(), text.c_str(), 0) == 0;
           });
}

void checkWithinBounds(const Machine& machine, const Subject& end, const FileView& view,
                       const Bounds& bounds) {
    const auto denies = [&](Capability capability, const std::string& target) {
        return machine.policy->decide(end, capability, target, machine.now).decision == Decision::Deny;
    };
    for (const std::string& file : kFiles) {
        const std::string path = machine.path(file);
        const auto holdsIt = [&](const std::string& folder) { return isWithin(path, folder); };
        if (bounds.paths && std::ranges::none_of(*bounds.paths, holdsIt))
            RC_ASSERT(denies(FsRead, path) && denies(FsWrite, path) && !shows(view, path, false));
    }
    for (const std::string& host : kHosts)
        if (isLeftOut(bounds.hosts, host)) RC_ASSERT(denies(NetConnect, host));
    for (const std::string& tool : kToolNames)
        if (isLeftOut(bounds.tools, tool))
            RC_ASSERT(denies(ToolCall, tool) &&
                      machine.policy->decideTool(end, tool).decision == Decision::Deny);
    if (bounds.paths || bounds.hosts) RC_ASSERT(denies(HostExec, "ls"));
    if (bounds.hosts) RC_ASSERT(denies(NetListen, "80"));
}

void checkNoLooser(const AgentSettings& end, const AgentSettings& link) {
    const auto rank = [](Writes writes) {
        return std::array{2, 1, 0, 3}.at(static_cast<std::size_t>(writes));
    };
    RC_ASSERT(rank(end.writes) >= rank(link.writes));
    RC_ASSERT(!end.outside || link.outside);
    RC_ASSERT(end.processes <= link.processes);
    RC_ASSERT(end.timeout.value_or(kLongestDuration).count() <=
              link.timeout.value_or(kLongestDuration).count());
    for (const auto list : {&AgentSettings::secrets, &AgentSettings::env})
        for (const std::string& name : end.*list)
            RC_ASSERT(std::ranges::count(link.*list, name) > 0);
}

enum class Narrowing { Kept, Removed };

void checkSomeChain(Machine& machine, Narrowing narrowing) {
    const std::string text = somePolicy();
    RC_LOG() << text;
    machine.use(text);
    std::vector<Subject> chain = someChain(machine);
    if (*rc::gen::element(true, false, false) && !machine.policy->serversFor(chain.back()).empty())
        for (Subject& link : chain) {
            link.server = "mail";
            link.preset.reset();
        }
    std::vector<Opening> granted;
    if (*rc::gen::element(true, false)) granted.push_back({machine.path("home/docs"), true, Basis::Grant});
    const Policy& policy = *machine.policy;
    Subject end = chain.back();
    if (narrowing == Narrowing::Removed) end.warrant.reset();
    const FileView view = must(resolveFileView(policy, end, granted, machine.now));
    const std::vector<int> strictness = strictnessOf(machine, end);

    // Narrowing takes no more of the workspace than the verdicts do.
    for (const std::string& file : kFiles)
        if (file.starts_with("home/project/") &&
            policy.decide(end, FsRead, machine.path(file), machine.now).decision == Decision::Allow)
            RC_ASSERT(shows(view, machine.path(file), false));

    for (const Subject& link : chain) {
        if (link.warrant) checkWithinBounds(machine, end, view, link.warrant->bounds);
        Subject bare = link;
        bare.warrant.reset();
        for (const Subject& other : {link, bare}) {
            RC_ASSERT(std::ranges::equal(strictness, strictnessOf(machine, other), std::greater_equal()));
            checkNoLooser(policy.settingsFor(end), policy.settingsFor(other));
            RC_ASSERT(policy.serversFor(end).size() <= policy.serversFor(other).size());
            const FileView others = must(resolveFileView(policy, other, granted, machine.now));
            for (const std::string& file : kFiles)
                for (const bool writing : {false, true})
                    RC_ASSERT(
                        !shows(view, machine.path(file), writing) ||
                        shows(others, machine.path(file), writing) ||
                        policy.decide(other, writing ? FsWrite : FsRead, machine.path(file), machine.now)
                                .decision == Decision::Allow);
        }
    }
}

} // namespace

class WarrantTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void noChainOfDelegationGainsAPermission() {
        Machine machine;
        for (const std::string& file : kFiles)
            machine.write(file, "x");
        QVERIFY(rc::check([&] { checkSomeChain(machine, Narrowing::Kept); }));
        const auto without = rc::detail::checkTestable([&] { checkSomeChain(machine, Narrowing::Removed); });
        VERIFY_CONTAINS(without.get<rc::detail::FailureResult>().description, "RC_ASSERT");
    }

    void keepsWhatIsHandedAndWhatProgramsNeed() {
        Machine machine;
        machine.write("home/docs/a/one", "x");
        machine.use(rule("allow", "net.connect", "*") +
                    "[servers.mail]\ncommand = ['m']\nread = '~/tools'\n");
        machine.subject.warrant = must(warrantOfToken(
            "t-1", {.paths = Texts{machine.folder("home/project/src"), machine.path("home/docs/a")},
                    .hosts = Texts{"*.Example.com"}}));
        QCOMPARE(machine.writing("home/project/src/a.c"), "allow default.fs.write");
        QCOMPARE(machine.reading("home/project/src2"), "deny warrant.paths");
        QCOMPARE(machine.reading("home/docs/a/one"), "ask default.fs.read");
        QCOMPARE(machine.reading("system/bin/sh"), "allow default.fs.read");
        QVERIFY(machine.decide(NetConnect, "API.example.com.:8443").starts_with("allow"));
        QCOMPARE(machine.decide(NetConnect, "example.org:443"), "deny warrant.hosts");
        QCOMPARE(machine.decide(ChangesApply, machine.subject.workspace), "deny warrant.paths");
        const FileView view =
            must(resolveFileView(*machine.policy, machine.subject,
                                 {{machine.path("home/docs"), false, Basis::Grant}}, machine.now));
        QVERIFY(shows(view, machine.path("home/docs/a/one"), false));

        machine.subject.server = "mail";
        QCOMPARE(machine.reading("home/tools/m"), "allow read");
        QCOMPARE(machine.decide(NetConnect, "example.org:443"), "deny warrant.hosts");
    }

    void namesTheEntryThatIsWrong() {
        VERIFY_CONTAINS(warrantOfToken("t", {.tools = Texts{"read_fiel"}}).error().message, "read_file");
        VERIFY_CONTAINS(warrantOfToken("t", {.hosts = Texts{"https://a/b"}}).error().message, "https://a/b");
        VERIFY_CONTAINS(warrantOfToken("t", {.paths = Texts{"/a/../b"}}).error().message, "/a/../b");
    }
};
GATEHOUSE_TEST(WarrantTest)

} // namespace gatehouse::policy

#include "warrant_test.moc"

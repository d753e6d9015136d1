#include "broker/policy/mistake.h"
#include "sandbox/os/files.h"
#include "tests/broker/policy/machine.h"

#include <QRegularExpression>
#include <rapidcheck.h>

namespace gatehouse::policy {

using namespace std::chrono_literals;

class ReadingTest : public QObject {
    Q_OBJECT

    static constexpr const char* kWholePolicy = R"(version = 1
[consent]
timeout = "90s"
cli = false
[defaults]
isolation = "namespace"
home = "agent"
read = "~/mes références"
env = ["CC", "NODE_ENV"]
set_env = { CI = "1", COLOR = "no" }
limits = { timeout = "10m", processes = 64 }
[agents.reviewer]
writes = "none"
outside = false
set_env = { COLOR = "yes" }
limits.processes = 8
otherwise.net.connect = "deny"
[[rules]]
capability = ["fs.read", "fs.write"]
match = "**/.env"
decision = "deny"
)";

    static std::string errorOf(const std::string& text) {
        const auto loaded = load({.user = text}, {.state = "/state", .config = "/config"});
        if (loaded) return "it loaded";
        return loaded.error().fault == Fault::BadInput ? loaded.error().message : "not the input's fault";
    }

    static void addSample(const char* name, const std::string& text, const char* at, const char* says) {
        QTest::newRow(name) << QByteArray::fromStdString(text) << QByteArray(at) << QByteArray(says);
    }

    static void addSyntaxMistakes() {
        addSample("bare text", "[defaults]\nwrites = staged", "2:10", R"(put text in "quotes")");
        addSample("bare duration", "[consent]\ntimeout = 4m", "2:12", R"(put text in "quotes")");
        addSample("curly quotes", "[defaults]\nwrites = “none”", "2:10", "curly quotes");
        addSample("no-break space", "version\u00a0= 1", "1:8", "unusual space");
        addSample("YAML", "version: 1", "1:8", "key = value");
        addSample("Markdown", "```toml\nversion = 1", "1:1", "Markdown");
        addSample("C comment", "// mine", "1:1", "starts with #");
        addSample("comment after", "version = 1 // mine", "1:13", "starts with #");
        addSample("JSON", "{\"rules\": []}", "1:1", "not JSON");
        addSample("table over lines", "defaults.limits = {\n}", "1:20", "on one line");
        addSample("last comma", "defaults = { trace = true, }", "1:28", "remove the comma");
        addSample("decimal comma", "defaults.limits.cpu = 1,5", "1:24", "without a comma");
        addSample("no comma", "defaults.read = ['/a'\n'/b']", "2:1", "is missing before this");
        addSample("no brackets", "defaults.read = '/a', '/b'", "1:21", "list in [ ]");
        addSample("a client's table", "[mcp_servers.a]", "1:2", "[servers.NAME]");
        addSample("Python's True", "[consent]\ncli = yes", "2:7", "true or false");
        addSample("key twice", "version = 1\nversion = 1", "2:11", "keep only one");
        addSample("UTF-16", std::string("\xff\xfev\0e\0", 6), "1:1", "UTF-16");
        addSample("Latin-1", "version = 1\n# caf\xe9", "2:1", "not UTF-8");
        addSample("deep lists", "a = " + std::string(100'000, '['), "1:261", "depth");
        addSample("deep key", QByteArray("a.").repeated(100'000).toStdString() + "a = 1", "1:1", "dotted");
    }

    static void addKeyMistakes() {
        addSample("newer version", "novelty = 1\nversion = 2", "2:11", "install a newer Gatehouse");
        addSample("table", "[default]", "1:2", R"(did you mean "defaults"?)");
        addSample("key", "[defaults]\n  wirtes = 'none'", "2:3", R"(did you mean "writes"?)");
        addSample("capitals", "[consent]\nTIMEOUT = '1s'", "2:1", R"(did you mean "timeout"?)");
        addSample("limit", "[defaults]\nlimits = { proceses = 1 }", "2:12", R"(did you mean "processes"?)");
        addSample("rule's key", "[[rules]]\nmatches = 'x'", "2:1", R"(did you mean "match"?)");
        addSample("nothing near", "[consent]\nvolume = 11", "2:1", "use one of timeout, cli");
        addSample("misplaced", "writes = 'none'", "1:1", "belongs under [defaults]");
        addSample("bare limit", "[defaults]\nprocesses = 5", "2:1", "belongs in limits");
        addSample("otherwise", "[defaults]\notherwise.net.conect = 'deny'", "2:15", R"("net.connect"?)");
        addSample("agent pattern", "[agents.'*']", "1:9", "[defaults] is for every agent");
        addSample("one rule", "[rules]", "1:2", "[[rules]]");
    }

    static void addValueMistakes() {
        addSample("choice", "[defaults]\nhome = 'sesion'", "2:8", R"(did you mean "session"?)");
        addSample("quoted flag", "[consent]\ncli = 'false'", "2:7", "without quotes");
        addSample("odd flag", "[defaults]\ntrace = 'on'", "2:9", "true or false");
        addSample("no unit", "[consent]\ntimeout = 30", "2:11", "a number and a unit");
        addSample("no time", "[defaults]\nlimits.timeout = '0s'", "2:18", "no command could run");
        addSample("no processes", "[defaults]\nlimits.processes = 0", "2:20", "from 1 to");
        addSample("variable", "[defaults]\nenv = ['CC', 'AWS_*']", "2:14", "not the name of a variable");
        addSample("tool", "[defaults]\ntools = ['readfile']", "2:10", R"(did you mean "read_file"?)");
        addSample("relative read", "[defaults]\nread = ['/é', 'docs']", "2:15", "is relative");
        addSample("read pattern", "[defaults]\nread = '~/*.md'", "2:8", "takes folders");
    }

    static void addRuleMistakes() {
        addSample("decision", rule("block", "exec", "*"), "2:12", "use one of allow, ask, deny");
        addSample("capability", rule("deny", "fs.reed", "*"), "3:14", R"(did you mean "fs.read"?)");
        addSample("no decision", "\n[[rules]]\ncapability = 'exec'", "2:1", "needs a decision");
        addSample("no capability", "[[rules]]\ndecision = 'deny'", "1:1", "needs a capability");
        addSample("every file", "[[rules]]\ndecision = 'allow'\ncapability = 'fs.read'", "1:1", "every file");
        addSample("empty list", rule("deny", "exec", "*", "agent = []"), "5:9", "would never apply");
        addSample("built-in id", namedRule("default.exec", "deny", "exec", "*"), "5:6", "choose another");
        addSample("same id", namedRule("a", "deny", "exec", "x") + namedRule("a", "ask", "exec", "y"), "11:6",
                  "an earlier rule");
        addSample("URL", rule("deny", "net.connect", "https://example.com"), "4:9", "a host and its port");
        addSample("port", rule("deny", "net.listen", "http"), "4:9", "a port is a number");
        addSample("$HOME", rule("deny", "fs.read", "$HOME/x"), "4:9", "variables are not expanded");
        addSample("${HOME}", rule("deny", "fs.read", "${HOME}/x"), "4:9", "variables are not expanded");
        addSample("CIDR", rule("deny", "net.connect", "10.0.0.0/8"), "4:9", "takes a wildcard");
        addSample("two hosts", rule("deny", "net.connect", "a.test, b.test"), "4:9", "write a list");
        addSample("leading dot", rule("deny", "net.connect", ".a.test"), "4:9", "*.a.test");
        addSample("umlaut", rule("deny", "net.connect", "bücher.test"), "4:9", "xn--");
        addSample("negation", rule("deny", "fs.read", "!x"), "4:9", "cannot be negated");
        addSample("backslash", rule("deny", "fs.read", R"(src\main)"), "4:9", "put / between folders");
        addSample("stray space", rule("deny", "fs.read", "~/x "), "4:9", "ends with a space");
        addSample("open set", rule("deny", "fs.read", "a[b"), "4:9", "not closed");
        addSample("many braces", rule("deny", "fs.read", QByteArray("{a,b}").repeated(40).toStdString()),
                  "4:9", "more than 256");
        addSample("day", rule("deny", "exec", "*", "hours = 'Mon-Fry'"), "5:9", "is not a day");
        addSample("clock", rule("deny", "exec", "*", "hours = '08:00-25:00'"), "5:9", "00:00 to 24:00");
        addSample("days last", rule("deny", "exec", "*", "hours = '08:00-09:00 Mon'"), "5:9", "days, then");
        addSample("date", rule("deny", "exec", "*", "expires = '01/02/2026'"), "5:11", "is not a time");
    }

    static void addNetworkMistakes() {
        addSample("network's key", "[network]\nca_file = '/a'", "2:1", R"(did you mean "ca_files"?)");
        addSample("bare proxy", "proxy = ''", "1:1", "belongs under [network]");
        addSample("list of hosts", "[network]\nhosts = ['a.test']", "2:9", "must be a table");
        addSample("name for address", "[network.hosts]\n'a.test' = 'b.test'", "2:12", "is not an address");
        addSample("address and port", "[network.hosts]\n'a.test' = '192.0.2.7:80'", "2:12", "no port");
        addSample("address first", "[network.hosts]\n'192.0.2.7' = 'a.test'", "2:1", "put the name first");
        addSample("host pattern", "[network.hosts]\n'*.test' = '::1'", "2:1", "neither a host name");
        addSample("localhost", "[network.hosts]\nlocalhost = '::1'", "2:1", "fixed meaning");
        addSample("host twice", "[network.hosts]\na = '::1'\nA = '::1'", "3:1", "is here twice");
        addSample("relative authority", "[network]\nca_files = 'ca.pem'", "2:12", "is relative");
        addSample("proxy's scheme", "[network]\nproxy = 'proxy.test:3128'", "2:9", "starts with http://");
        addSample("proxy's path", "[network]\nproxy = 'http://a.test/x.pac'", "2:9", "a host and its port");
        addSample("commas", "[network]\nno_proxy = 'a.test,b.test'", "2:12", "a text of its own");
        addSample("secret", "[defaults]\nsecrets = ['A', 'my-token']", "2:17", "as its variable");
        addSample("outside", "[defaults]\noutside = 'yes'", "2:11", "true or false");
        addSample("inspect", rule("allow", "exec", "*", "inspect = true"), "5:1", "is for net.connect");
        addSample("short address", rule("deny", "net.connect", "127.1"), "4:9", "neither a host name");
        addSample("bad IPv6", rule("deny", "net.connect", "[1::2::3]:80"), "4:9", "neither a host name");
    }

    static void addAuditMistakes() {
        const auto addDestination = [](const char* url, const char* says) {
            addSample(url, fmt::format("[audit]\nforward = '{}'", url), "2:11", says);
        };
        addDestination("logs.test:514", "start it with syslog+tls://");
        addDestination("syslog+udp://logs.test", "UDP loses events");
        addDestination("syslog+tcp://logs.test/x", "only a host and its port");
        addDestination("syslog+tcp://logs.test:0", "port");
        addDestination("syslog+tls://me:pw@logs.test", "no user or password");
        addDestination("file:checkpoints", "start the path with /");
        addDestination("file:/mnt/safe/", "name a file");
        addSample("audit's key", "[audit]\nfoward = []", "2:1", R"(did you mean "forward"?)");
        addSample("bare watch", "watch = '*.csv'", "1:1", "belongs under [audit]");
        addSample("bare days", "[audit]\nkeep_payloads = 90", "2:17", R"(such as "90d")");
        addSample("keep nothing", "[audit]\nkeep_payloads = '0s'", "2:17", "erase everything");
    }

private slots:
    void noFileGivesTheDefaults() {
        const Machine machine;
        const Sources sources = must(readSources(machine.home));
        QVERIFY(sources == Sources{});
        const auto policy = must(load(sources, machine.home));
        QCOMPARE(policy->consent().timeout, 4min);
        QVERIFY(policy->consent().cli);
        const AgentSettings settings = policy->settingsFor("any");
        QCOMPARE(settings.writes, Writes::Staged);
        QCOMPARE(settings.home, HomeSharing::Workspace);
        QCOMPARE(settings.processes, 1024);
        QVERIFY(!settings.timeout);
    }

    void readsEachWayOfWriting() {
        Machine machine;
        for (const Writes writes : {Writes::Staged, Writes::Auto, Writes::Direct}) {
            machine.use(fmt::format("agents.coder.writes = '{}'", nameOf(writes)));
            QCOMPARE(machine.policy->settingsFor("coder").writes, writes);
            QCOMPARE(machine.policy->settingsFor("other").writes, Writes::Staged);
            const Verdict verdict = machine.policy->decide(machine.subject, Capability::FsWrite,
                                                           machine.path("home/project/a"), currentTime());
            QCOMPARE(verdict.decision, Decision::Allow);
            VERIFY_CONTAINS(verdict.reason, nameOf(writes));
        }
        VERIFY_CONTAINS(errorOf("defaults.writes = 'drect'"), R"(did you mean "direct"?)");
    }

    void readsEveryKey_data() {
        QTest::addColumn<QByteArray>("text");
        QTest::newRow("clean") << QByteArray(kWholePolicy);
        QTest::newRow("BOM and CRLF")
            << QByteArray(kWholePolicy).replace("\n", "\r\n").prepend("\xef\xbb\xbf");
        QTest::newRow("indented, no last break") << QByteArray(kWholePolicy).replace("\n", " \n\t").trimmed();
    }
    void readsEveryKey() {
        QFETCH(QByteArray, text);
        Machine machine;
        machine.use(text.toStdString());
        QCOMPARE(machine.policy->consent().timeout, 90s);
        QVERIFY(!machine.policy->consent().cli);
        QCOMPARE(machine.policy->settingsFor("coder").writes, Writes::Staged);
        QCOMPARE(machine.policy->settingsFor("coder").processes, 64);
        QCOMPARE(machine.writing("home/project/.env"), "deny user.line-18");

        machine.subject.agent = "reviewer";
        const AgentSettings reviewer = machine.policy->settingsFor("reviewer");
        QCOMPARE(reviewer.writes, Writes::None);
        QCOMPARE(reviewer.home, HomeSharing::Agent);
        QCOMPARE(reviewer.env, (std::vector<std::string>{"CC", "NODE_ENV"}));
        QCOMPARE(reviewer.setEnv, (Environment{{"CI", "1"}, {"COLOR", "yes"}}));
        QCOMPARE(reviewer.timeout, Duration(10min));
        QCOMPARE(reviewer.processes, 8);
        QCOMPARE(machine.reading("home/mes références/a"), "allow read");
        QCOMPARE(machine.decide(Capability::NetConnect, "example.com:443"), "deny otherwise.net.connect");
    }

    void givesEachDestinationOneSpelling() {
        Machine machine;
        machine.use("audit.forward = ['SYSLOG+TCP://Logs.Test/', 'syslog+tcp://logs.test:514', "
                    "'syslog+tls://[0::1]', 'file:///My%20Disk/./a@b', 'file:~/100%25']");
        std::string urls;
        for (const Forward& destination : machine.policy->audit().forward)
            urls += destination.url + '\n';
        QCOMPARE(urls, fmt::format("syslog+tcp://logs.test:514\nsyslog+tls://[::1]:6514\nfile:/My Disk/a@b\n"
                                   "file:{}\n",
                                   machine.path("home/100%25")));
    }

    void pointsAtMistakes_data() {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QByteArray>("at");
        QTest::addColumn<QByteArray>("says");
        addSyntaxMistakes();
        addKeyMistakes();
        addValueMistakes();
        addRuleMistakes();
        addNetworkMistakes();
        addAuditMistakes();
    }
    void pointsAtMistakes() {
        QFETCH(QByteArray, text);
        QFETCH(QByteArray, at);
        QFETCH(QByteArray, says);
        const std::string error = errorOf(text.toStdString());
        VERIFY_CONTAINS(error, fmt::format("/config/policy.toml:{}: ", at.data()));
        VERIFY_CONTAINS(error, says.toStdString());
    }

    void anyEditLoadsOrIsPointedAt() {
        QVERIFY(rc::check([] {
            std::string text = kWholePolicy;
            for (int edits = *rc::gen::inRange(1, 4); edits > 0; --edits) {
                const auto at = *rc::gen::resize(100, rc::gen::inRange<std::size_t>(0, text.size()));
                text.replace(at, *rc::gen::inRange<std::size_t>(0, 4),
                             *rc::gen::element<std::string>("", "[", "]", "{", "\"", "'", "\\", "\n", "=",
                                                            ".", "*", "é", "\xff", "0", "-", ","));
            }
            const std::string error = errorOf(text);
            RC_SUCCEED_IF(error == "it loaded");
            const Mistake mistake = mistakeIn("/config/policy.toml", {error});
            RC_ASSERT(mistake.at.has_value());
            RC_ASSERT(mistake.at->line <= std::ranges::count(text, '\n') + 1);
        }));
    }

    void aFileThatCannotBeReadIsNotAMissingOne() {
        const Machine machine;
        const auto problem = [&] {
            const auto sources = readSources(machine.home);
            must(removeTree(machine.home.policyFile()));
            return sources ? "it was read" : sources.error().message;
        };
        machine.link("config/policy.toml", "gone.toml");
        VERIFY_CONTAINS(problem(), "is a link to gone.toml");
        machine.folder("config/policy.toml");
        VERIFY_CONTAINS(problem(), "not a regular file");
        machine.write("config/policy.toml", std::string((1 << 20) + 1, '#'));
        VERIFY_CONTAINS(problem(), "larger than 1 MiB");
        must(check(::mkfifo(machine.home.policyFile().c_str(), 0600), "make a pipe"));
        VERIFY_CONTAINS(problem(), "not a regular file");
    }

    void theManualsExamplesLoad() {
        const auto manual = QString::fromStdString(must(readFile(GATEHOUSE_POLICY_MANUAL, 1 << 20)));
        const QRegularExpression block("```toml\n(.*?)```", QRegularExpression::DotMatchesEverythingOption);
        QVERIFY(manual.contains(block));
        for (const QRegularExpressionMatch& example : block.globalMatch(manual))
            QCOMPARE(errorOf(example.captured(1).toStdString()), "it loaded");
    }
};

GATEHOUSE_TEST(ReadingTest)

} // namespace gatehouse::policy

#include "reading_test.moc"

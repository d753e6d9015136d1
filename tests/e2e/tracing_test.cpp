#include "broker/mediation/ration.h"
#include "tests/e2e/gateway/gateway_bed.h"
#include "tests/support/scenes.h"
#include "tests/support/suite.h"

#include <QStandardPaths>

#include <fmt/format.h>

#include <set>

namespace gatehouse::test {
namespace {

constexpr std::string_view kTraced = "version = 1\n[defaults]\ntrace = true\n";

std::string watching(std::string_view patterns, std::string_view before = "version = 1\n") {
    return fmt::format("{}[audit]\nwatch = [{}]\n", before, patterns);
}

std::string inPython(std::string_view code) {
    return fmt::format("python3 -ISc 'import ctypes, os; libc = ctypes.CDLL(None); {}'", code);
}

struct TracedBed : GatewayBed {
    /// With "~" for the home folder, and paths in the workspace relative to it.
    std::string shortened(std::string text) const {
        for (const auto& [prefix, sign] : {std::pair(workspace() + "/", ""), {userHome(), "~"}})
            for (std::size_t at = text.find(prefix); at != std::string::npos; at = text.find(prefix))
                text.replace(at, prefix.size(), sign);
        return text;
    }

    /// A line for each watched file that the log names. Empty for all calls.
    std::string watched(const std::string& call = {}) const {
        std::set<std::string> lines;
        for (const json::object& event : eventsOfType("files.read"))
            if (flagAt(event, "watched") && (call.empty() || textAt(event, "call") == call))
                for (const json::value& value : arrayAt(event, "files")) {
                    const json::object& file = value.get_object();
                    std::string line = fmt::format("{} {}", textAt(file, "how"), textAt(file, "path"));
                    for (const char* key : {"as", "to"})
                        if (file.contains(key)) line += fmt::format(" {} {}", key, textAt(file, key));
                    lines.insert(shortened(line) + '\n');
                }
        return fmt::to_string(fmt::join(lines, ""));
    }

    /// Likewise for the refused opens in the test bed, in their order. Those of this machine's files vary.
    std::string refused() const {
        std::string lines;
        for (const json::object& event : eventsOfType("access.decided"))
            if (flagAt(event, "traced") && textAt(event, "target").starts_with(userHome()))
                lines += shortened(fmt::format("{} {} {}\n", textAt(event, "capability"),
                                               textAt(event, "target"), textAt(event, "rule")));
        return lines;
    }

    json::object finished(const ToolResult& result) const {
        return events({"--call", result.call(), "--type", "call.finished"}).at(0);
    }

    std::string notesOf(const ToolResult& result) const {
        return shortened(fmt::to_string(fmt::join(textsAt(result.facts, "notes"), "\n")));
    }
};

} // namespace

/// `trace` and `[audit] watch`.
class TracingTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() {
        if (QStandardPaths::findExecutable("python3").isEmpty()) QSKIP("python3 is not installed");
    }

    void recordsWhatWasRefusedAndNotWhatIsMissing() {
        const TracedBed bed;
        for (const char* file :
             {"project/.env", "project/asked", "project/open", "notes/a", "docs/a", "out/a"})
            bed.write(fmt::format("home/{}", file), "real\n");
        bed.writePolicy(fmt::format("{}read = \"~/docs\"\n{}{}", kTraced,
                                    rule("fs.read", "**/.env", "deny", "id = \"no-env\""),
                                    rule("fs.read", "asked", "ask", "id = \"ask-first\"")));
        McpClient agent(bed);
        const ToolResult result = agent.run(
            "mkdir sub; echo own > own; chmod 0 own; ln -s ~/notes/a link; cd sub; "
            "cat ../open ../.env ../.env ../asked ../link ~/docs/a; "
            "cat .env missing ../own ~/notes/missing ~/docs/missing; "
            "echo > ~/docs/a; echo > ~/docs/new; echo > ~/out/new; echo > ~/nowhere/new; echo > ~/private");
        QCOMPARE(result.out(), "real\nreal\n");
        QCOMPARE(bed.refused(), "fs.read .env no-env\n"
                                "fs.read asked ask-first\n"
                                "fs.read ~/notes/a default.fs.read\n"
                                "fs.write ~/docs/a default.fs.write\n"
                                "fs.write ~/docs/new default.fs.write\n"
                                "fs.write ~/out/new default.fs.write\n");
        const json::object event = bed.events({"--path", bed.path("home/notes/a")}).at(0);
        QCOMPARE(textAt(event, "decision"), "deny");
        QVERIFY(textAt(event, "program").ends_with("/cat"));
        QCOMPARE(textAt(bed.finished(result), "outcome"), "ok");
        QVERIFY(flagAt(bed.finished(result), "traced"));
        QVERIFY(!bed.finished(result).contains("left_out"));
    }

    void passesOverWhatEverydayProgramsTry() {
        const TracedBed bed;
        bed.write("home/docs/__pycache__/a.pyc", "");
        bed.writePolicy(fmt::format("{}read = \"~/docs\"\n", kTraced));
        McpClient agent(bed);
        agent.run("cat /etc/host.conf /etc/profile; : > ~/docs/__pycache__/a.pyc");
        for (const json::object& event : bed.eventsOfType("access.decided"))
            for (const char* name : {"host.conf", "profile", "a.pyc"})
                VERIFY_LACKS(textAt(event, "target"), name);
    }

    void tellsTheAgentOnceUnlessItFails() {
        const TracedBed bed;
        bed.write("home/notes/a", "");
        bed.writePolicy(kTraced);
        McpClient agent(bed);
        const auto isTold = [&](std::string_view command) {
            return bed.notesOf(agent.run(command)).contains("~/notes/a could not be read");
        };
        QVERIFY(isTold("cat ~/notes/a 2> /dev/null; true"));
        QVERIFY(!isTold("cat ~/notes/a 2> /dev/null; true"));
        QVERIFY(isTold("cat ~/notes/a 2> /dev/null"));
    }

    void doesNotTellWhetherADeniedFileExists() {
        const TracedBed bed;
        for (const char* file : {"project/there.key", "vault/there", ".ssh/there", "else/there"})
            bed.write(fmt::format("home/{}", file), "");
        bed.writePolicy(fmt::format("{}otherwise = {{ \"fs.read\" = \"deny\" }}\n{}{}", kTraced,
                                    rule("fs.read", "*.key", "deny", "id = \"keys\""),
                                    rule("fs.read", "~/vault", "deny", "id = \"vault\"")));
        McpClient agent(bed);
        const auto notesOn = [&](std::string_view name) {
            const ToolResult result =
                agent.run(fmt::format("cat {0}.key ~/vault/{0} ~/.ssh/{0} ~/else/{0} 2> /dev/null", name));
            return QString::fromStdString(bed.notesOf(result)).replace(QString::fromUtf8(name), "NAME");
        };
        const QString notes = notesOn("there");
        QVERIFY(notes.contains("~/vault/NAME"));
        QCOMPARE(notesOn("absent"), notes);
        QCOMPARE(bed.refused(), "fs.read there.key keys\n"
                                "fs.read ~/vault/there vault\n"
                                "fs.read ~/.ssh/there builtin.credentials\n"
                                "fs.read ~/else/there otherwise.fs.read\n");
    }

    void norDoesTheGuessFromComplaints() {
        const TracedBed bed;
        for (const char* file : {"project/there.key", "docs/there.key"})
            bed.write(fmt::format("home/{}", file), "");
        bed.writePolicy("version = 1\n[defaults]\nread = \"~/docs\"\n" + rule("fs.read", "**/*.key", "deny") +
                        rule("fs.read", "~/docs/*.key", "deny"));
        McpClient agent(bed);
        for (const char* command : {"echo \"cat: $PWD/NAME.key: No such file or directory\" >&2; false",
                                    "echo \"cat: $HOME/docs/NAME.key: No such file or directory\" >&2; false",
                                    "echo \"sh: $PWD/NAME.key: Read-only file system\" >&2; false"}) {
            const auto notesOn = [&](const QString& name) {
                const ToolResult result = agent.run(QString(command).replace("NAME", name).toStdString());
                return QString::fromStdString(bed.notesOf(result)).replace(name + ".key", "NAME.key");
            };
            const QString notes = notesOn("there");
            QVERIFY(notes.contains("NAME.key"));
            QCOMPARE(notesOn("absent"), notes);
        }
        QCOMPARE(bed.notesOf(agent.run("cat $PWD/typo")), "");
    }

    void aSignalDoesNotFailTheOpenOfAFolder() {
        const TracedBed bed;
        bed.writePolicy(watching("\"customers.csv\"", kTraced));
        McpClient agent(bed);
        // Python's handlers lack SA_RESTART, as dash's do, and ctypes does not retry.
        const ToolResult result = agent.run(
            inPython("import signal; signal.signal(signal.SIGALRM, lambda *_: 0); "
                     "signal.setitimer(signal.ITIMER_REAL, 1e-4, 1e-4); "
                     "failed = sum(libc.close(libc.open(b\".\", os.O_DIRECTORY)) < 0 for _ in range(5000)); "
                     "signal.setitimer(signal.ITIMER_REAL, 0); print(failed)"));
        QCOMPARE(result.out(), "0\n");
    }

    void followsAServerForAsLongAsItLives() {
        const TracedBed bed;
        bed.write("home/project/customers.csv", "ana");
        const std::string hidden = bed.write("home/notes/a", "");
        bed.allow("[defaults]\ntrace = true\n[audit]\nwatch = ['**/customers*.csv']\n" + bed.server("one") +
                  "workspace = true\n");
        McpClient agent(bed);
        QCOMPARE(act(agent, "one", fmt::format("['read', 'customers.csv'], ['read', '{}']", hidden)),
                 "['ana',null]");
        const std::string life = textAt(bed.lives("call.started").at(0), "call");
        QVERIFY(
            eventually([&] { return !bed.watched(life).empty() && bed.refused().contains("~/notes/a"); }));
        QCOMPARE(bed.watched(life), "read customers.csv\n");
        QCOMPARE(textAt(bed.events({"--path", hidden}).at(0), "call"), life);
        QVERIFY(bed.lives("call.finished").empty());
    }

    void seesEachWayToAWatchedFile() {
        const std::string inFolder = "folder = os.open(\"data\", os.O_PATH); os.chdir(\"/\"); ";
        // Each command has a file of its own, data/w, under a numbered folder.
        const std::vector<std::pair<std::string, std::string>> ways{
            {"cat data/w data/other data/missing data", "read #/data/w\n"},
            {"cd data; mkdir sub; cd sub; cat ../sub/.././w", "read #/data/w\n"},
            {"ln -s $PWD/data a; ln -s a/w b; cat b", "read #/data/w\n"},
            {"cd data; cat /proc/self/cwd/w", "read #/data/w\n"},
            {"exec 77< data; cat /dev/fd/77/w", "read #/data/w\n"},
            {inPython(inFolder + "os.open(\"w\", os.O_RDWR, dir_fd=folder)"), "read_write #/data/w\n"},
            {inPython(inFolder + "libc.prctl(4, 0); os.open(\"w\", 0, dir_fd=folder)"), // not dumpable
             "read #/data/w\n"},
            {inPython(inFolder + "libc.syscall(437, folder, b\"/../w\", (ctypes.c_uint64 * 3)(0, 0, 16), "
                                 "ctypes.c_size_t(24))"), // openat2, with RESOLVE_IN_ROOT
             "read #/data/w\n"},
            {"echo more >> data/w", "write #/data/w\n"},
            {"echo new > new; mv new data/w", "write #/data/w\n"},
            {"cat /bin/true > data/w; chmod +x data/w; data/w", "exec #/data/w\nwrite #/data/w\n"},
            {"ln data/w a; cat a", "link #/data/w to #/a\nread #/data/w as #/a\n"},
            {"echo > a; cat a; mv data/w b; mv b a; cat a", "read #/data/w as #/a\nrename #/data/w to #/b\n"},
            {"mv data a; cat a/w a/other", "read #/data/w as #/a/w\n"},
            {"mv data/w data/a; mv data b; cat b/a", "read #/data/w as #/b/a\nrename #/data/w to #/data/a\n"},
            {"mv data/w /tmp/a; cat /tmp/a", "read #/data/w\n"},
            {"ln -sf other data/w; cat data/w", "read #/data/w as #/data/other\nwrite #/data/w\n"}};
        const TracedBed bed;
        for (std::size_t index = 0; index < ways.size(); ++index)
            for (const char* name : {"w", "other"})
                bed.write(fmt::format("home/project/{}/data/{}", index, name), "text\n");
        bed.writePolicy(watching("\"*/data/w\""));
        McpClient agent(bed);
        for (std::size_t index = 0; index < ways.size(); ++index) {
            const auto& [command, expected] = ways[index];
            const ToolResult result = agent.run(fmt::format("cd {}; {}", index, command));
            QCOMPARE(QString::fromStdString(command + '\n' + bed.watched(result.call())),
                     QString::fromStdString(command + '\n') +
                         QString::fromStdString(expected).replace('#', QString::number(index)));
            QVERIFY(!result.facts.contains("notes"));
        }
    }

    void followsANewNameIntoTheNextCall() {
        const TracedBed bed;
        bed.write("home/project/data/customers.csv", "");
        bed.writePolicy(watching("\"data/customers.csv\""));
        McpClient agent(bed);
        QCOMPARE(bed.watched(agent.run("mv data moved").call()), "rename data to moved\n");
        QCOMPARE(bed.watched(agent.run("cat moved/*").call()),
                 "read data/customers.csv as moved/customers.csv\n");
    }

    void seesTheFirstProgramAndASearch() {
        const TracedBed bed;
        bed.write("home/project/customers.csv", "ana\n");
        bed.writePolicy(watching(R"("**/customers*.csv", "/usr/bin/true")"));
        QCOMPARE(bed.gatehouse({"run", "--", "/usr/bin/true"}).status, 0);
        QCOMPARE(bed.watched(), "exec /usr/bin/true\n");
        McpClient agent(bed);
        QCOMPARE(bed.watched(agent.call("search_files", {{"pattern", "ana"}}).call()),
                 "read customers.csv\n");
        const ToolResult read = agent.call("read_file", {{"path", "customers.csv"}});
        QCOMPARE(bed.events({"--call", read.call(), "--type", "files.read"}).size(), 1U);
    }

    void aWatchAloneRecordsOnlyItsOwnRefusalsAndTellsNothing() {
        const TracedBed bed;
        bed.write("home/crm/customers.csv", "");
        bed.write("home/crm/other", "");
        bed.writePolicy(watching("\"**/customers*.csv\""));
        McpClient agent(bed);
        QCOMPARE(bed.notesOf(agent.run("cat ~/crm/{other,customers.csv,customers2.csv} 2> /dev/null")), "");
        QCOMPARE(bed.refused(), "fs.read ~/crm/customers.csv default.fs.read\n");
        QCOMPARE(bed.watched(), "");
    }

    void recordsWhileTheCallRuns() {
        const TracedBed bed;
        bed.write("home/project/customers.csv", "");
        bed.write("home/notes/a", "");
        bed.writePolicy(watching("\"customers.csv\"", kTraced));
        McpClient agent(bed);
        startReady(agent, "cat customers.csv ~/notes/a; echo ready; sleep 600");
        QVERIFY(eventually([&] { return !bed.refused().empty() && !bed.watched().empty(); }));
    }

    void aFloodDoesNotCrowdOutAWatchedFile() {
        const TracedBed bed;
        for (const char* file : {"project/customers.csv", "crm/customers.csv", "docs/a"})
            bed.write(fmt::format("home/{}", file), "");
        bed.writePolicy(watching("\"**/customers*.csv\"", fmt::format("{}read = \"~/docs\"\n", kTraced)));
        McpClient agent(bed);
        const ToolResult result =
            agent.run("for i in {1..1100}; do : > /tmp/customers$i.csv; : > ~/docs/$i; done "
                      "2> /dev/null; cat customers.csv ~/crm/customers.csv");
        QVERIFY(bed.watched().contains("read customers.csv\n"));
        QVERIFY(bed.refused().ends_with("fs.read ~/crm/customers.csv default.fs.read\n"));
        const json::object leftOut = objectAt(bed.finished(result), "left_out");
        QCOMPARE(integerAt(leftOut, "watched"), 100);
        QVERIFY(integerAt(leftOut, "refused") >= 600);
        QCOMPARE(bed.eventsOfType("alert.raised").size(), 2U);
    }

    void aChangeAppliesToTheNextCall() {
        const TracedBed bed;
        bed.write("home/project/customers.csv", "");
        bed.write("home/notes/a", "");
        McpClient agent(bed);
        const auto recordUnder = [&](const std::string& policy) {
            bed.writePolicy(policy);
            const ToolResult result = agent.run("cat customers.csv ~/notes/a");
            const json::object end = bed.finished(result);
            return fmt::format(
                "{} {} {} {}", flagAt(end, "traced"), flagAt(end, "watched"),
                bed.events({"--call", result.call(), "--path", bed.path("home/notes/a")}).size(),
                bed.events({"--call", result.call(), "--path", "customers.csv"}).size());
        };
        QCOMPARE(recordUnder("version = 1\n[agents.other]\ntrace = true\n"), "false false 0 0");
        QCOMPARE(recordUnder("version = 1\n[agents.default]\ntrace = true\n"), "true false 1 0");
        QCOMPARE(recordUnder(watching("\"customers.csv\"")), "false true 0 1");
        QCOMPARE(recordUnder("version = 1\n"), "false false 0 0");
    }

    void aLongCallGetsANewRationEachHour() {
        using namespace std::chrono_literals;
        const mediation::Ration::Moment start;
        mediation::Ration ration(start);
        for (const auto hour : {0h, 1h}) {
            ration.renew(start + hour);
            QVERIFY(ration.admit("a", 1));
            ration.renew(start + hour + 59min);
            QVERIFY(!ration.admit("a", 1) && !ration.takeShortage());
            QVERIFY(!ration.admit("b", 1) && ration.takeShortage());
            QVERIFY(!ration.admit("c", 1) && !ration.takeShortage());
        }
        QCOMPARE(ration.leftOut(), 4);
    }
};

GATEHOUSE_TEST(TracingTest)

} // namespace gatehouse::test

#include "tracing_test.moc"

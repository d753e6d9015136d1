#include "tests/support/offspring.h"
#include "tests/support/reviews.h"
#include "tests/support/servers.h"

#include <sys/prctl.h>
#include <sys/wait.h>

#include <algorithm>
#include <csignal>
#include <future>
#include <list>
#include <random>
#include <span>
#include <thread>

namespace gatehouse::test {
namespace {

constexpr int kSoakAgents = 4;
constexpr int kSoakRounds = 20;

/// What Gatehouse's processes hold between them.
struct Holdings {
    std::int64_t processes = 0;
    std::int64_t descriptors = 0;
    std::int64_t mounts = 0;
    std::int64_t watches = 0;
    std::int64_t brokerKiB = 0; ///< Anonymous memory, which is where a leak would be.
    std::int64_t othersKiB = 0;
};

std::vector<std::string> entriesOfProcess(pid_t process, std::string_view folder) {
    const auto opened = openFile(fmt::format("/proc/{}/{}", process, folder), O_PATH);
    return opened ? listFolder(*opened).value_or(std::vector<std::string>()) : std::vector<std::string>();
}

/// Waits until the search index has caught up and the next sandboxes are built.
void awaitRest(pid_t broker) {
    constexpr int kQuietLooks = 20;
    const auto isAsleep = [&](const std::string& thread) {
        return aboutProcess(broker, fmt::format("task/{}/status", thread)).contains("\nState:\tS");
    };
    for (int quiet = 0; quiet < kQuietLooks; std::this_thread::sleep_for(Duration(15)))
        quiet = std::ranges::all_of(entriesOfProcess(broker, "task"), isAsleep) ? quiet + 1 : 0;
}

/// A process that has ended and was never reaped counts too, unless that was the test's job in place of init.
Holdings measureHoldings() {
    while (::waitpid(-1, nullptr, WNOHANG) > 0) {
    }
    Holdings held;
    for (const Descendant& process : descendantsOf(::getpid())) {
        if (process.program == "node") continue; // the web server
        ++held.processes;
        held.mounts += std::ranges::count(aboutProcess(process.id, "mountinfo"), '\n');
        for (const std::string& descriptor : entriesOfProcess(process.id, "fdinfo")) {
            ++held.descriptors;
            held.watches += QByteArray::fromStdString(aboutProcess(process.id, "fdinfo/" + descriptor))
                                .count("inotify wd:");
        }
        if (!process.program.starts_with("gatehouse"))
            continue; // the scripted server keeps all that it hears
        const std::string status = aboutProcess(process.id, "status");
        (process.program == "gatehouse-broker" ? held.brokerKiB : held.othersKiB) +=
            numberAfter("RssAnon:", status) + numberAfter("VmSwap:", status);
    }
    return held;
}

/// One agent, with a session that lasts the whole soak and many that do not.
class SoakAgent {
public:
    SoakAgent(const Testbed& bed, const WebServer& web, int number)
        : m_bed(bed),
          m_web(web),
          m_name(fmt::format("agent{}", number)),
          m_client(bed, {.agent = m_name}),
          m_random(number) {}

    void workUntil(int calls) {
        while (m_calls < calls)
            takeStep();
        // Each round then ends in the same state.
        expect(m_client.run("rm -rf made; echo one > file"));
    }

    int calls() const { return m_calls; }

private:
    void takeStep() {
        const auto roll = m_random() % 100;
        const std::string word = fmt::format("word{}", m_random());
        if (roll < 22)
            expect(m_client.run("echo " + word), word);
        else if (roll < 25)
            expect(m_client.run("mkdir -p made/deep; echo > made/deep/$RANDOM; rm -r made"));
        else if (roll < 45)
            expect(m_client.call("read_file", {{"path", "README"}}), "sample");
        else if (roll < 57)
            expect(m_client.call("write_file", {{"path", "file"}, {"content", word}}));
        else if (roll < 67)
            expect(m_client.call("list_directory", {{"path", "."}}), "README");
        else if (roll < 75)
            expect(m_client.call("search_files", {{"pattern", "sample"}}), "README");
        else if (roll < 80)
            expect(m_client.call("notes__echo", {{"text", word}}), word);
        else if (roll < 85)
            expect(m_client.call("fetch_url", {{"url", m_web.http()}}), "hello");
        else if (roll < 89)
            connectFromCommand();
        else if (roll < 93)
            runInBackground();
        else if (roll < 98)
            getRefused(roll);
        else if (roll < 99)
            expect(McpClient(m_bed, {.agent = m_name}).run("echo " + word), word);
        else
            runWrapped(word);
    }

    void connectFromCommand() {
        expect(m_client.run(
                   fmt::format("exec 3<>/dev/tcp/web.test/{}; echo bytes 5 >&3; wc -c <&3", m_web.rawPort())),
               "5");
    }

    void runInBackground() {
        const ToolResult started = m_client.run("sleep 600 & sleep 600", {{"background", true}});
        expect(started);
        expect(m_client.call("read_output", {{"call", started.call()}}));
        expect(m_client.call("stop_process", {{"call", started.call()}}));
    }

    void getRefused(std::uint_fast32_t roll) {
        const ToolResult result = roll % 3 == 0 ? m_client.run("forbidden")
                                  : roll % 3 == 1
                                      ? m_client.call("fetch_url", {{"url", m_web.http("/", "other.test")}})
                                      : m_client.call("read_file", {{"path", 7}});
        ++m_calls;
        if (!result.isError) must<void>(fail("this was not refused: {}", result.text));
    }

    void runWrapped(const std::string& word) {
        const CommandResult result = m_bed.gatehouse({"run", "--agent", m_name, "--", "echo", word});
        expect({.text = result.out + result.err, .isError = result.status != 0}, word);
    }

    void expect(const ToolResult& result, std::string_view part = {}) {
        ++m_calls;
        if (result.isError || !result.text.contains(part))
            must<void>(fail("call {} of {} gave: {}", m_calls, m_name, result.text));
    }

    const Testbed& m_bed;
    const WebServer& m_web;
    std::string m_name;
    McpClient m_client;
    std::mt19937 m_random;
    int m_calls = 0;
};

std::string soakPolicy(const Testbed& bed, const WebServer& web) {
    const std::string server = bed.write("home/tools/mcp.py", must(readFile(SCRIPTED_SERVER, 1 << 20)));
    return fmt::format("version = 1\n{}\n[servers.notes]\ncommand = ['/usr/bin/python3', '-S', '{}']\n"
                       "read = ['~/tools']\n",
                       web.networkTable(), server) +
           rule("tool.call", "notes__*", "allow") + rule("net.connect", web.httpTarget(), "allow") +
           rule("net.connect", web.rawTarget(), "allow") +
           rule("net.connect", web.httpTarget("other.test"), "deny") + rule("exec", "forbidden", "deny");
}

/// How much more the second half of the rounds held than the first. The first round fills the caches, and
/// the least of each half leaves out what was only passing.
std::int64_t growthOf(std::span<const Holdings> rounds, std::int64_t Holdings::* what) {
    const auto leastOf = [&](std::span<const Holdings> half) {
        return std::ranges::min(half, {}, what).*what;
    };
    return leastOf(rounds.last(kSoakRounds / 2)) - leastOf(rounds.first(kSoakRounds / 2).subspan(1));
}

} // namespace

class SoakTest : public QObject {
    Q_OBJECT

private slots:
    void leaksNothing() {
        const int asked = qEnvironmentVariableIntValue("GATEHOUSE_TEST_SOAK_CALLS");
        const int calls = asked > 0 ? asked : 100'000;
        ::prctl(PR_SET_CHILD_SUBREAPER,
                1); // so that the broker, and all that it leaves, stays below the test
        Testbed bed;
        const WebServer web;
        bed.write("home/project/README", "a sample\n");
        bed.writePolicy(soakPolicy(bed, web));
        std::list<SoakAgent> agents;
        for (int number = 0; number < kSoakAgents; ++number)
            agents.emplace_back(bed, web, number);

        std::vector<Holdings> rounds;
        for (int round = 1; round <= kSoakRounds; ++round) {
            std::vector<std::future<void>> working;
            for (SoakAgent& agent : agents)
                working.push_back(std::async(std::launch::async, &SoakAgent::workUntil, &agent,
                                             calls / kSoakAgents * round / kSoakRounds));
            std::ranges::for_each(working, &std::future<void>::get);
            awaitRest(bed.brokerId().value());
            const Holdings& held = rounds.emplace_back(measureHoldings());
            qInfo("%s",
                  fmt::format("round {}: {} processes, {} descriptors, {} mounts, {} watches, {} KiB in the "
                              "broker, {} KiB in the others",
                              round, held.processes, held.descriptors, held.mounts, held.watches,
                              held.brokerKiB, held.othersKiB)
                      .c_str());
        }
        QVERIFY(growthOf(rounds, &Holdings::processes) <= 0);
        QVERIFY(growthOf(rounds, &Holdings::descriptors) <= 0);
        QVERIFY(growthOf(rounds, &Holdings::mounts) <= 0);
        QVERIFY(growthOf(rounds, &Holdings::watches) <= 0);
        // Over the 45,000 calls between the two, that is less than one smallest allocation each.
        constexpr std::int64_t kSlackKiB = 1400;
        QVERIFY(growthOf(rounds, &Holdings::brokerKiB) < kSlackKiB);
        QVERIFY(growthOf(rounds, &Holdings::othersKiB) < kSlackKiB);

        std::int64_t made = 0;
        for (const SoakAgent& agent : agents)
            made += agent.calls();
        QCOMPARE(bed.eventsOfType("broker.started").size(), 1U);
        const json::value verdict = bed.gatehouseJson({"verify"});
        QVERIFY(verdict.at("ok") == true);
        QVERIFY(verdict.at("events").as_int64() > 2 * made);
    }
};

GATEHOUSE_TEST(SoakTest)

} // namespace gatehouse::test

#include "soak_test.moc"

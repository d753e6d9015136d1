#include "tests/faults/record.h"
#include "tests/support/offspring.h"
#include "tests/support/reviews.h"

#include <fmt/format.h>

#include <sys/prctl.h>

#include <algorithm>
#include <atomic>
#include <csignal>
#include <future>
#include <list>
#include <random>
#include <set>
#include <thread>

namespace gatehouse::test {
namespace {

/// One call of the load. It leaves the file ran/MARK, and a command prints its mark too.
struct Attempt {
    std::string agent;
    std::string mark;
    std::string call; ///< Empty if no answer named one.
    bool printsMark = false;
    bool succeeded = false;
    std::string complaint; ///< What it was told instead of a result.
};

std::string commandLeaving(const std::string& mark, int turn) {
    return fmt::format("echo {0} > ran/{0}; {1} echo {0}", mark, turn % 3 == 0 ? "sleep 0.03;" : "");
}

/// An agent that keeps calling, whatever happens.
class Toiler {
public:
    enum class Way { Mcp, Run };

    Toiler(const Testbed& bed, std::string agent, int number, Way way)
        : m_bed(bed),
          m_agent(std::move(agent)),
          m_number(number),
          m_client(way == Way::Mcp ? std::make_unique<McpClient>(bed, McpOptions{.agent = m_agent})
                                   : nullptr),
          m_attempts(std::async(std::launch::async, [this] { return toil(); })) {}
    ~Toiler() { m_isDone = true; }

    /// Waits until a call that is yet to start has succeeded.
    bool getsWorkDone() const {
        const int underWay = m_turn;
        return eventually([&] { return m_lastSuccess > underWay; });
    }

    std::vector<Attempt> finish() {
        m_isDone = true;
        return m_attempts.get();
    }

private:
    std::vector<Attempt> toil() {
        std::vector<Attempt> attempts;
        for (; !m_isDone; ++m_turn) {
            Attempt& attempt =
                attempts.emplace_back(m_agent, fmt::format("mark-{}-{}-", m_number, m_turn.load()));
            if (m_client)
                callTool(attempt);
            else
                runCommand(attempt);
            if (attempt.succeeded) m_lastSuccess = m_turn.load();
            std::this_thread::sleep_for(Duration(5));
        }
        return attempts;
    }

    void callTool(Attempt& attempt) {
        attempt.printsMark = m_turn % 4 != 1;
        const ToolResult result =
            attempt.printsMark
                ? m_client->run(commandLeaving(attempt.mark, m_turn))
                : m_client->call("write_file", {{"path", "ran/" + attempt.mark}, {"content", attempt.mark}});
        attempt.call = result.call();
        attempt.succeeded = !result.isError && (!attempt.printsMark || result.exitCode() == 0);
        if (result.isError) attempt.complaint = result.text;
    }

    void runCommand(Attempt& attempt) {
        const CommandResult result = m_bed.gatehouse(
            {"run", "--agent", m_agent, "--", "sh", "-c", commandLeaving(attempt.mark, m_turn)});
        attempt.printsMark = true;
        attempt.succeeded = result.status == 0;
        if (!attempt.succeeded && result.status != 128 + SIGKILL) attempt.complaint = result.err;
    }

    const Testbed& m_bed;
    std::string m_agent;
    int m_number;
    std::unique_ptr<McpClient> m_client;
    std::atomic<bool> m_isDone = false;
    std::atomic<int> m_turn = 0;
    std::atomic<int> m_lastSuccess = -1;
    std::future<std::vector<Attempt>> m_attempts; // last, because it starts at once
};

/// Nothing in a build without the console.
std::optional<RunningCommand> startUnseenConsole(const Testbed& bed) {
    // Without an address, Qt would look for the session bus of whoever runs the tests.
    Launch launch =
        bed.launch({}, {.variables = {{"QT_QPA_PLATFORM", "offscreen"},
                                      {"DBUS_SESSION_BUS_ADDRESS", "unix:path=" + bed.path("no-bus")}}});
    launch.arguments = {protocol::programPath(protocol::Program::Console)};
    if (::access(launch.arguments.front().c_str(), X_OK) != 0) return std::nullopt;
    return RunningCommand(std::move(launch));
}

std::vector<Descendant> livingOffspring() {
    std::vector<Descendant> found = descendantsOf(::getpid());
    std::erase_if(found, [](const Descendant& process) { return waitReadable(process.handle.get(), {}); });
    return found;
}

/// Kills one of the test's own processes of that program, once there is one.
void killOne(std::string_view program, std::mt19937& random) {
    std::vector<Descendant> found;
    const auto isThere = [&] {
        found = livingOffspring();
        std::erase_if(found, [&](const Descendant& process) { return process.program != program; });
        return !found.empty();
    };
    if (!eventually(isThere)) must<void>(fail("no {} came back", program));
    const Fd& victim = found[random() % found.size()].handle;
    ::syscall(SYS_pidfd_send_signal, victim.get(), SIGKILL, nullptr, 0);
    waitReadable(victim.get(), kPatience);
}

/// The marks whose files exist, in a stage or in the workspace itself.
std::set<std::string> marksLeft(const Testbed& bed) {
    const std::vector<std::string> real =
        must(listFolder(must(openFile(bed.path("home/project/ran"), O_PATH))));
    std::set<std::string> marks(real.begin(), real.end());
    for (const char* agent : {"pair", "wrapped"})
        for (const protocol::Change& change : stagedChanges(bed, {"--agent", agent}))
            marks.insert(change.path.substr(change.path.find('/') + 1));
    return marks;
}

bool saysWhatComesNext(const std::string& complaint) {
    return std::ranges::any_of(std::array{"try again", "next call", "run `gatehouse serve`"},
                               [&](const char* advice) { return complaint.contains(advice); });
}

void checkAgainstRecord(const Testbed& bed, const std::vector<Attempt>& attempts) {
    const std::set<std::string> left = marksLeft(bed);
    bed.endBroker(SIGTERM);
    const std::map<std::string, RecordedCall> calls = wholeRecordOf(bed);
    std::map<std::string, RecordedCall> byMark;
    for (const auto& [id, call] : calls) {
        const std::size_t start = call.input.find("mark-");
        if (start == std::string::npos) continue;
        const std::size_t end = call.input.find_first_not_of("mark-0123456789", start);
        QVERIFY2(byMark.emplace(call.input.substr(start, end - start), call).second, "a call ran twice");
    }
    for (const std::string& mark : left)
        QVERIFY2(byMark.contains(mark), (mark + " ran unrecorded").c_str());

    for (const Attempt& attempt : attempts) {
        QVERIFY2(attempt.call.empty() || calls.contains(attempt.call), attempt.call.c_str());
        QVERIFY2(attempt.complaint.empty() || saysWhatComesNext(attempt.complaint),
                 attempt.complaint.c_str());
        if (!attempt.succeeded) continue;
        QVERIFY2(byMark.contains(attempt.mark), (attempt.mark + " was answered and is missing").c_str());
        QVERIFY2(left.contains(attempt.mark), (attempt.mark + " was written and is lost").c_str());
        QCOMPARE(byMark[attempt.mark].outcome, "ok");
        if (attempt.printsMark) QCOMPARE(byMark[attempt.mark].out, attempt.mark + "\n");
    }
    qInfo("%zu calls, of which %td failed", attempts.size(),
          std::ranges::count(attempts, false, &Attempt::succeeded));
}

/// The seed fixes the order of the victims and the pauses. What each is doing just then is up to the machine.
void surviveKills(int kills) {
    ::prctl(PR_SET_CHILD_SUBREAPER, 1); // so that a broker, and all that it leaves, stays below the test
    const int seed = qEnvironmentVariableIntValue("GATEHOUSE_TEST_SEED");
    std::mt19937 random(seed);
    const Testbed bed;
    bed.folder("home/project/ran");
    bed.writePolicy("version = 1\n[agents.direct]\nwrites = 'direct'\n");
    const std::string outside = bed.write("home/notes/private", "private");

    std::vector<Attempt> attempts;
    {
        std::list<Toiler> toilers;
        toilers.emplace_back(bed, "pair", 1, Toiler::Way::Mcp);
        toilers.emplace_back(bed, "pair", 2, Toiler::Way::Mcp);
        toilers.emplace_back(bed, "direct", 3, Toiler::Way::Mcp);
        toilers.emplace_back(bed, "wrapped", 4, Toiler::Way::Run);
        McpClient asker(bed, {.agent = "asker"});
        std::optional<RunningCommand> console = startUnseenConsole(bed);

        std::array<std::string_view, 5> victims{"gatehouse-broker", "gatehouse-broker", "gatehouse-worker",
                                                "gatehouse-worker",
                                                console ? "gatehouse-console" : "gatehouse-worker"};
        for (int kill = 0; kill < kills; ++kill) {
            if (kill % victims.size() == 0) std::ranges::shuffle(victims, random);
            const std::string_view victim = victims.at(kill % victims.size());
            // A third of the kills come while the last is still being recovered from.
            if (kill == 0 || random() % 3 != 0) {
                QVERIFY2(std::ranges::all_of(toilers, &Toiler::getsWorkDone),
                         fmt::format("kill {}", kill).c_str());
                if (bed.pendingRequests().empty()) asker.start("read_file", {{"path", outside}});
            }
            std::this_thread::sleep_for(std::chrono::microseconds(random() % 80'000));
            killOne(victim, random);
            if (victim == "gatehouse-console") console = startUnseenConsole(bed);
        }
        QVERIFY(std::ranges::all_of(toilers, &Toiler::getsWorkDone));
        for (Toiler& toiler : toilers)
            std::ranges::move(toiler.finish(), std::back_inserter(attempts));
    }
    checkAgainstRecord(bed, attempts);
    QVERIFY(!bed.eventsOfType("consent.requested").empty());
    QVERIFY(bed.events({"--type", "consent.answered", "--decision", "allow"}).empty());
    QVERIFY2(eventually([] { return livingOffspring().empty(); }), "a process outlived the broker");
}

} // namespace

class FewKillsTest : public QObject {
    Q_OBJECT

private slots:
    void loseNoCall() { surviveKills(5); }
};

class ManyKillsTest : public QObject {
    Q_OBJECT

private slots:
    void loseNoCall() { surviveKills(200); }
};

GATEHOUSE_TEST(FewKillsTest)
GATEHOUSE_TEST(ManyKillsTest)

} // namespace gatehouse::test

#include "kills_test.moc"

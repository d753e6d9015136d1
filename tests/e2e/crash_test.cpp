#include "sandbox/os/files.h"
#include "tests/support/mcp_client.h"
#include "tests/support/suite.h"

#include <sys/syscall.h>

#include <csignal>
#include <list>
#include <set>

namespace gatehouse::test {
namespace {

/// Every process below `parent`, by its command line, held so that a reused id cannot mislead.
std::multimap<std::string, Fd> descendantsOf(pid_t parent) {
    const Fd processes = must(openFile("/proc", O_RDONLY | O_DIRECTORY));
    std::multimap<pid_t, pid_t> children;
    for (const std::string& name : must(listFolder(processes))) {
        const std::string status = readFile("/proc/" + name + "/status", 1 << 16).value_or("");
        constexpr std::string_view kLabel = "\nPPid:\t";
        if (const auto at = status.find(kLabel); at != std::string::npos && std::isdigit(name[0]))
            children.emplace(std::stoi(status.substr(at + kLabel.size())), std::stoi(name));
    }
    std::multimap<std::string, Fd> held;
    for (std::deque<pid_t> next{parent}; !next.empty(); next.pop_front())
        for (auto [child, end] = children.equal_range(next.front()); child != end; ++child) {
            next.push_back(child->second);
            std::string words =
                readFile(fmt::format("/proc/{}/cmdline", child->second), 1 << 20).value_or("");
            std::ranges::replace(words, '\0', ' ');
            if (Fd handle(static_cast<int>(::syscall(SYS_pidfd_open, child->second, 0))); handle)
                held.emplace(std::move(words), std::move(handle));
        }
    return held;
}

/// The log's events of one type, by one of their ids.
std::multimap<std::string, json::object> eventsById(const Testbed& bed, const std::string& type,
                                                    const char* id) {
    std::multimap<std::string, json::object> found;
    for (const json::object& event : bed.eventsOfType(type))
        found.emplace(textAt(event, id), event);
    return found;
}

} // namespace

class CrashTest : public QObject {
    Q_OBJECT

    /// Keeps several calls in flight in each of several sessions, and kills the broker in their midst.
    /// Adds the id and the output of each call that was answered.
    static void killUnderLoad(const Testbed& bed, int turns, std::map<std::string, std::string>& answered) {
        constexpr int kSessions = 3;
        constexpr int kInFlight = 6;
        std::list<McpClient> clients;
        for (int session = 0; session < kSessions; ++session)
            clients.emplace_back(bed, McpOptions{.agent = fmt::format("agent{}", session)});

        std::deque<std::pair<McpClient*, McpClient::RequestId>> inFlight;
        const auto finishOldest = [&] {
            const ToolResult result = inFlight.front().first->finish(inFlight.front().second);
            inFlight.pop_front();
            if (!result.isError) answered[result.call()] = result.out();
            return result.isError ? result.text : "";
        };
        for (int turn = 0; turn < kInFlight + turns; ++turn)
            for (McpClient& client : clients) {
                if (turn >= kInFlight) QCOMPARE(finishOldest(), "");
                inFlight.emplace_back(&client,
                                      client.start("run_command", {{"command", "echo $RANDOM$RANDOM"}}));
            }
        bed.endBroker(SIGKILL);
        while (!inFlight.empty())
            finishOldest();
    }

private slots:
    void everyAnsweredCallSurvivesAKill() {
        const Testbed bed;
        std::map<std::string, std::string> answered;
        for (const int turns : {1, 4, 15}) {
            killUnderLoad(bed, turns, answered);
            if (QTest::currentTestFailed()) return;
            QVERIFY(bed.gatehouseJson({"verify"}).at("ok") == true);
        }
        const std::string kept = bed.write("checkpoint", bed.gatehouse({"checkpoint"}).out);
        QCOMPARE(bed.gatehouse({"run", "--", "true"}).status, 0);
        bed.endBroker(SIGTERM);
        QVERIFY(bed.gatehouseJson({"verify", "--checkpoint", kept}).at("ok") == true);

        const auto finished = eventsById(bed, "call.finished", "call");
        for (const auto& [call, event] : eventsById(bed, "call.started", "call"))
            QCOMPARE(finished.count(call), 1U);
        const auto ended = eventsById(bed, "session.ended", "session");
        for (const auto& [session, event] : eventsById(bed, "session.started", "session"))
            QCOMPARE(ended.count(session), 1U);
        for (const auto& [call, out] : answered) {
            QVERIFY2(finished.contains(call), call.c_str());
            QCOMPARE(textAt(finished.find(call)->second, "outcome"), "ok");
            const CommandResult shown = bed.gatehouse({"show", call, "--stream", "stdout"});
            QVERIFY2(shown.status == 0, shown.err.c_str());
            QCOMPARE(shown.out, out);
        }
    }

    void noSandboxOutlivesTheBroker() {
        const Testbed bed;
        McpClient client(bed);
        const std::string background = client.run("sleep 601; true", {{"background", true}}).call();
        client.start("run_command", {{"command", "trap '' TERM HUP; (setsid sleep 602 &); sleep 603; true"}});
        RunningCommand wrapped = bed.start({"run", "--agent", "other", "--", "sleep", "604"});

        std::multimap<std::string, Fd> processes;
        QVERIFY(eventually([&] {
            processes = descendantsOf(bed.brokerId().value());
            return std::ranges::all_of(std::array{"sleep 601 ", "sleep 602 ", "sleep 603 ", "sleep 604 "},
                                       [&](const char* words) { return processes.contains(words); });
        }));
        bed.endBroker(SIGKILL);
        for (const auto& [words, handle] : processes)
            QVERIFY2(waitReadable(handle.get(), kPatience), words.c_str());
        QCOMPARE(wrapped.finish().status, 125);

        QCOMPARE(bed.gatehouse({"run", "--", "true"}).status, 0);
        std::set<std::string> interrupted;
        for (const auto& [call, event] : eventsById(bed, "call.finished", "call"))
            if (textAt(event, "outcome") == "interrupted") interrupted.insert(call);
        QCOMPARE(interrupted.size(), 3U);
        QVERIFY(interrupted.contains(background));
    }

    void aTamperedTailStopsEveryCall() {
        const Testbed bed;
        QCOMPARE(bed.gatehouse({"run", "--", "true"}).status, 0);
        bed.endBroker(SIGTERM);
        QByteArray log = QByteArray::fromStdString(bed.read("gatehouse/audit.db"));
        QVERIFY(log.contains(R"("type":"broker.stopped")"));
        bed.write("gatehouse/audit.db", log.replace("broker.stopped", "broker.started").toStdString());

        const CommandResult refused = bed.gatehouse({"run", "--", "echo", "ran"});
        VERIFY_CONTAINS(refused.err, "is damaged");
        QCOMPARE(refused.out, "");
        QCOMPARE(refused.status, 125);
        QCOMPARE(bed.gatehouse({"verify"}).status, 1);
    }
};

GATEHOUSE_TEST(CrashTest)

} // namespace gatehouse::test

#include "crash_test.moc"

#include "tests/bench/crowd.h"

#include "tests/bench/timing.h"

#include <deque>
#include <thread>

namespace gatehouse::bench {
namespace {

double mebibytesOf(pid_t process, std::string_view measure) {
    const std::string label = fmt::format("\n{}:", measure);
    return static_cast<double>(test::numberAfter(label, test::aboutProcess(process, "smaps_rollup"))) / 1024;
}

/// How often its threads have gone back to sleep.
std::int64_t wakeUpsOf(pid_t process) {
    std::int64_t count = 0;
    const Fd threads = test::must(openFile(fmt::format("/proc/{}/task", process), O_PATH));
    for (const std::string& thread : test::must(listFolder(threads)))
        count += test::numberAfter("\nvoluntary_ctxt_switches:",
                                   test::aboutProcess(process, fmt::format("task/{}/status", thread)));
    return count;
}

/// Each is another agent, and so has a stage of its own. The broker and the clients count too.
void measureCrowd(const std::string& title) {
    constexpr int kSessions = 50;
    const test::Testbed bed;
    std::deque<test::McpClient> clients;
    for (int index = 0; index < kSessions; ++index)
        clients.emplace_back(bed, test::McpOptions{fmt::format("agent{}", index)});
    const auto start = std::chrono::steady_clock::now();
    std::vector<std::function<test::ToolResult()>> calls;
    calls.reserve(kSessions);
    for (test::McpClient& client : clients)
        calls.emplace_back([&client, id = client.start("run_command", {{"command", "echo done > note"}})] {
            return client.finish(id);
        });
    const auto failed = std::ranges::count_if(calls, [](const auto& call) { return call().exitCode() != 0; });
    const double taken = millisecondsSince(start);

    std::this_thread::sleep_for(std::chrono::seconds(1)); // for the spare workers
    const pid_t broker = bed.brokerId().value();
    const Footprint workers = footprintOf(test::descendantsOf(broker));
    std::vector<test::Descendant> own = test::descendantsOf(::getpid());
    std::erase_if(own, [](const test::Descendant& process) { return process.program != "gatehouse"; });
    const double fronts = footprintOf(own).mebibytes;
    const double shared = mebibytesOf(broker, "Pss");
    fmt::print("\n{}: {} failed, and their first calls took {:.0f} ms together\n"
               "  PSS: {:.2f} MiB each, of {:.1f} in the broker, {:.1f} in {} clients and {:.1f} in {} "
               "workers ({} unread)\n",
               title, failed, taken, (shared + fronts + workers.mebibytes) / kSessions, shared, fronts,
               own.size(), workers.mebibytes, workers.processes, workers.unread);
}

void measureIdleBroker(const std::string& title) {
    constexpr std::chrono::seconds kWatched(10);
    const test::Testbed bed;
    test::McpClient client(bed);
    for (int call = 0; call < 100; ++call)
        runToSuccess(client, "echo done | tee note");
    std::this_thread::sleep_for(kWatched / 2); // for the index to catch up
    const pid_t broker = bed.brokerId().value();
    const std::int64_t before = wakeUpsOf(broker);
    std::this_thread::sleep_for(kWatched);
    fmt::print("\n{}, after 100 calls of a session that stays open\n"
               "  {:.1f} MiB resident, {:.1f} MiB PSS, {} wake-ups in {} s\n",
               title, mebibytesOf(broker, "Rss"), mebibytesOf(broker, "Pss"), wakeUpsOf(broker) - before,
               kWatched.count());
}

} // namespace

Footprint footprintOf(const std::vector<test::Descendant>& processes) {
    Footprint footprint;
    for (const test::Descendant& process : processes) {
        const double mebibytes = mebibytesOf(process.id, "Pss");
        footprint.mebibytes += mebibytes;
        ++footprint.processes;
        footprint.unread += mebibytes == 0;
    }
    return footprint;
}

void runCrowdRaces(std::string_view wanted) {
    if (const std::string title = "Memory: 50 sessions at once"; title.contains(wanted)) measureCrowd(title);
    if (const std::string title = "Memory: an idle broker"; title.contains(wanted)) measureIdleBroker(title);
    std::fflush(stdout);
}

} // namespace gatehouse::bench

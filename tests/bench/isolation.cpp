#include "tests/bench/isolation.h"

#include "sandbox/isolation.h"
#include "tests/bench/crowd.h"
#include "tests/bench/timing.h"
#include "tests/support/offspring.h"
#include "tests/support/reviews.h"

#include <QStandardPaths>

#include <sstream>
#include <thread>

namespace gatehouse::bench {
namespace {

/// A broker of its own, so that all of the processes below it belong to one level.
struct LevelBed : test::Testbed {
    explicit LevelBed(Isolation level) {
        writePolicy(fmt::format("version = 1\n[defaults]\nisolation = '{}'\n", nameOf(level)));
    }

    std::vector<test::Descendant> workers() const { return test::sessionProcessesOf(brokerId().value()); }
};

/// From starting `gatehouse mcp` to the first result, with the broker, the stage and the guest's image in
/// place.
Samples timeFirstCalls(const LevelBed& bed) {
    Samples samples(5);
    for (double& sample : samples) {
        test::eventually([&] { return bed.workers().empty(); });
        const auto start = std::chrono::steady_clock::now();
        test::McpClient client(bed);
        runToSuccess(client, "/bin/true");
        sample = millisecondsSince(start);
    }
    return samples;
}

/// By the guest's own clock.
Samples timeInGuest(test::McpClient& client) {
    std::istringstream microseconds(
        test::asAgent(client, "for run in {1..20}; do start=${EPOCHREALTIME/[.,]}; bash -c /bin/true; "
                              "echo $((${EPOCHREALTIME/[.,]} - start)); done"));
    Samples samples;
    for (double taken = 0; microseconds >> taken;)
        samples.push_back(taken / 1000);
    return samples;
}

/// The next call's sandbox is built between calls, so the pause must be long enough for that.
Samples timeLaterCalls(test::McpClient& client, std::chrono::milliseconds pause) {
    Samples samples(20);
    for (double& sample : samples) {
        std::this_thread::sleep_for(pause);
        const auto start = std::chrono::steady_clock::now();
        runToSuccess(client, "/bin/true");
        sample = millisecondsSince(start);
    }
    return samples;
}

Contender baselineFor(Isolation level, test::McpClient& client) {
    if (level != Isolation::Gvisor)
        return {.name = "bash -c /bin/true, in a loop inside",
                .timeItself = [&] { return timeInGuest(client); }};
    const Launch cold{{QStandardPaths::findExecutable("runsc").toStdString(), "--rootless", "--network=none",
                       "do", "/bin/true"},
                      currentEnvironment()};
    return {.name = "a cold runsc do /bin/true", .timeItself = [cold] {
                Samples samples(4);
                for (double& sample : samples) {
                    const auto start = std::chrono::steady_clock::now();
                    runToSuccess(cold);
                    sample = millisecondsSince(start);
                }
                return samples;
            }};
}

/// Keeps what the contender measures in `kept` as well.
Contender keeping(Contender contender, Samples& kept) {
    contender.timeItself = [&kept, time = std::move(contender.timeItself)] {
        Samples samples = time();
        kept.insert(kept.end(), samples.begin(), samples.end());
        return samples;
    };
    return contender;
}

void measureLevel(Isolation level, const std::string& title) {
    const LevelBed bed(level);
    if (const test::ToolResult first = test::McpClient(bed).run("/bin/true"); first.isError) {
        if (!first.text.contains("install the package")) throw std::runtime_error(first.text);
        return fmt::print("\n{} is skipped: {}\n", title, first.text);
    }
    const Samples firstCalls = timeFirstCalls(bed);

    test::McpClient client(bed);
    timeLaterCalls(client, {});
    const std::chrono::milliseconds pause(level == Isolation::Namespace ? 20 : 200);
    Samples baseline;
    Samples later;
    run({.title = title,
         .contenders = {keeping(baselineFor(level, client), baseline),
                        keeping({.name = fmt::format("a later call, {} ms apart", pause.count()),
                                 .timeItself = [&] { return timeLaterCalls(client, pause); }},
                                later),
                        {.name = "a later call, back to back",
                         .timeItself = [&] { return timeLaterCalls(client, {}); }}},
         .runs = 5,
         .warmUps = 0});

    fmt::print("  {:<46} {:>9.2f}\n", "a session and its first call", percentile(firstCalls, 50));
    if (level != Isolation::Gvisor)
        fmt::print("  {:<46} {:>9.2f}\n", "what a later call adds to the loop",
                   percentile(later, 50) - percentile(baseline, 50));
    const Footprint footprint = footprintOf(bed.workers());
    fmt::print("  memory (PSS): {:.1f} MiB in {} processes{}\n", footprint.mebibytes, footprint.processes,
               footprint.unread ? fmt::format(", of which {} could not be read", footprint.unread) : "");
    std::fflush(stdout);
}

} // namespace

void runIsolationRaces(std::string_view wanted) {
    for (const Isolation level : {Isolation::Namespace, Isolation::Gvisor, Isolation::Microvm})
        if (const std::string title = fmt::format("Isolation, {}", nameOf(level)); title.contains(wanted))
            measureLevel(level, title);
}

} // namespace gatehouse::bench

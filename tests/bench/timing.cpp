#include "tests/bench/timing.h"

#include "tests/support/suite.h"

#include <linux/magic.h>
#include <sys/vfs.h>

#include <algorithm>
#include <thread>

namespace gatehouse::bench {
namespace {

using Clock = std::chrono::steady_clock;

constexpr int kRounds = 5;

Samples timeOneRun(const Contender& contender) {
    if (contender.timeItself) return contender.timeItself();
    const auto start = Clock::now();
    contender.once();
    return {millisecondsSince(start)};
}

void sample(const Contender& contender, const Race& race, Samples& samples) {
    for (int run = -race.warmUps; run < race.runs / kRounds; ++run) {
        if (contender.setUp) contender.setUp();
        std::this_thread::sleep_for(race.pause);
        const Samples taken = timeOneRun(contender);
        if (run >= 0) samples.insert(samples.end(), taken.begin(), taken.end());
    }
}

} // namespace

double millisecondsSince(Clock::time_point start) {
    return std::chrono::duration<double, std::milli>(Clock::now() - start).count();
}

double percentile(Samples samples, std::size_t percent) {
    std::ranges::sort(samples);
    return samples.at((samples.size() - 1) * percent / 100);
}

void run(const Race& race) {
    // The kernel frees namespaces in the background, which should not count against the next in line.
    constexpr std::chrono::milliseconds kSettle(200);
    std::vector<Samples> samples(race.contenders.size());
    for (int round = 0; round < kRounds; ++round) {
        for (std::size_t index = 0; index < samples.size(); ++index) {
            std::this_thread::sleep_for(kSettle);
            sample(race.contenders[index], race, samples[index]);
        }
    }

    fmt::print("\n{:<48} {:>9} {:>9} {:>14}\n", fmt::format("{} ({} runs)", race.title, race.runs), "p50 ms",
               "p99 ms", "p50 / baseline");
    for (std::size_t index = 0; index < samples.size(); ++index)
        fmt::print("  {:<46} {:>9.2f} {:>9.2f} {:>13.2f}×\n", race.contenders[index].name,
                   percentile(samples[index], 50), percentile(samples[index], 99),
                   percentile(samples[index], 50) / percentile(samples[0], 50));
    std::fflush(stdout);
}

void keepScratchOnDisk() {
    ::setenv("TMPDIR", "/var/tmp", 0);
    const std::string folder = currentEnvironment()["TMPDIR"];
    struct statfs system{};
    if (::statfs(folder.c_str(), &system) == 0 && system.f_type == TMPFS_MAGIC)
        test::must<void>(fail(
            "{} is in memory, where a durable record costs nothing; set TMPDIR to a folder on disk", folder));
}

void runToSuccess(const Launch& launch) {
    if (test::must(Process::start(launch)).wait(test::kPatience) != 0)
        test::must<void>(fail("{} failed", launch.arguments.front()));
}

void runToSuccess(test::McpClient& client, std::string_view command) {
    if (const test::ToolResult result = client.run(command); result.exitCode() != 0)
        test::must<void>(fail("{}", result.text));
}

} // namespace gatehouse::bench

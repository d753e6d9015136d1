#include "tests/bench/log.h"

#include "tests/bench/histories.h"
#include "tests/bench/history/landmarks.h"
#include "tests/bench/timing.h"
#include "tests/support/suite.h"

#include <unistd.h>

#include <filesystem>
#include <sstream>

namespace gatehouse::bench {
namespace {

using Words = std::vector<std::string>;

struct Command {
    std::string name;
    Words words;
};

struct Costs {
    Samples elapsed;
    Samples processor;
    double peakMegabytes = 0;
};

/// Adds one run. GNU time starts it, since a child of ours would inherit our own peak memory as its least.
void runAndCount(const test::Testbed& bed, const Command& command, Costs& costs) {
    Launch launch{.arguments = {"/usr/bin/time", "--format=%U %S %M", "--output", bed.path("costs")},
                  .environment = bed.environment,
                  .descriptors = {-1, -1, STDERR_FILENO}};
    launch.arguments.insert(launch.arguments.end(), command.words.begin(), command.words.end());
    const auto start = std::chrono::steady_clock::now();
    if (test::must(Process::start(launch)).wait(std::chrono::hours(1)) != 0)
        test::must<void>(fail("{} failed", command.name));
    costs.elapsed.push_back(millisecondsSince(start));

    double user = 0;
    double system = 0;
    double kibibytes = 0;
    std::istringstream(bed.read("costs")) >> user >> system >> kibibytes;
    costs.processor.push_back(1000 * (user + system));
    costs.peakMegabytes = std::max(costs.peakMegabytes, kibibytes * 1024 / 1e6);
}

/// They take turns, and the first is the baseline.
void compare(const test::Testbed& bed, const std::string& title, int runs,
             const std::vector<Command>& commands) {
    std::vector<Costs> costs(commands.size());
    for (int run = 0; run < runs; ++run)
        for (std::size_t index = 0; index < commands.size(); ++index)
            runAndCount(bed, commands[index], costs[index]);

    fmt::print("\n{:<48} {:>9} {:>9} {:>9} {:>9} {:>14}\n", fmt::format("{} ({} of each)", title, runs),
               "p50 ms", "worst ms", "CPU ms", "peak MB", "p50 / baseline");
    for (std::size_t index = 0; const Costs& of : costs)
        fmt::print("  {:<46} {:>9.0f} {:>9.0f} {:>9.0f} {:>9.1f} {:>13.2f}×\n", commands[index++].name,
                   percentile(of.elapsed, 50), percentile(of.elapsed, 100), percentile(of.processor, 50),
                   of.peakMegabytes, percentile(of.elapsed, 50) / percentile(costs[0].elapsed, 50));
    std::fflush(stdout);
}

std::uintmax_t megabytesIn(const std::filesystem::path& path) {
    if (!is_directory(path)) return file_size(path) / 1'000'000;
    std::uintmax_t bytes = 0;
    for (const auto& file : std::filesystem::directory_iterator(path))
        bytes += file.file_size();
    return bytes / 1'000'000;
}

void raceOnHistory(const std::string& title, std::int64_t events) {
    const test::Testbed bed;
    copyHistory(events, bed);
    const auto gatehouse = [&](Words words) { return bed.launch(std::move(words)).arguments; };
    const auto exporting = [&](Words options) {
        options.insert(options.begin(), {"export", "--no-record", "--format"});
        return gatehouse(std::move(options));
    };
    const std::string lines = bed.path("events.jsonl");
    const std::string bundle = bed.path("bundle.tar");
    Costs unused;
    runAndCount(bed, {"export", exporting({"jsonl", "-o", lines})}, unused);
    runAndCount(bed, {"export", exporting({"bundle", "-o", bundle})}, unused);
    fmt::print("\n{}: the lines take {} MB, audit.db {} MB, its index {} MB and a bundle {} MB\n", title,
               megabytesIn(lines), megabytesIn(bed.home().logFile()),
               megabytesIn(bed.home().inState("index")), megabytesIn(bundle));

    const Command hashLines{"sha256sum of the lines", {"sha256sum", lines}};
    compare(bed, "Verifying", 3,
            {hashLines,
             {"openssl sha256 of the lines", {"openssl", "sha256", lines}},
             {"verify", gatehouse({"verify"})}});
    compare(bed, "Verifying a bundle", 1,
            {{"sha256sum of the bundle", {"sha256sum", bundle}},
             {"verify BUNDLE", gatehouse({"verify", bundle})}});

    const auto newest = [&](const char* option, std::string_view value) {
        return Command{fmt::format("{} {}", option, value),
                       gatehouse({"log", "-n", "50", option, std::string(value)})};
    };
    // Writing straight to /dev/null, grep would stop at its first match.
    compare(bed, "log -n 50", 9,
            {{"grep of the lines for a path",
              {"sh", "-c", R"(grep -cF "$0" "$1" | cat)", std::string(kRareFile), lines}},
             newest("--path", kRareFile),
             newest("--path", kBusyFolder),
             newest("--host", kRareHost),
             newest("--agent", kRareAgent),
             newest("--words", kRareWord),
             newest("--words", kCommonWord),
             newest("--words", kSeveralWords)});
    compare(bed, "Scanning", 1, {hashLines, newest("--search", kRareWord), newest("--pattern", kRareWord)});

    compare(bed, "Exporting", 1,
            {hashLines,
             {"jsonl", exporting({"jsonl"})},
             {"jsonl --payloads", exporting({"jsonl", "--payloads"})},
             {"csv", exporting({"csv"})},
             {"ocsf", exporting({"ocsf"})},
             {"syslog", exporting({"syslog"})},
             {"bundle", exporting({"bundle"})},
             {"bundle --since 30d", exporting({"bundle", "--since", "30d"})},
             {"bundle of the busiest agent", exporting({"bundle", "--agent", std::string(kBusyAgent)})}});
    compare(bed, "Indexing", 1, {hashLines, {"index --rebuild", gatehouse({"index", "--rebuild"})}});
}

} // namespace

void runLogRaces(std::string_view wanted) {
    for (const std::int64_t events : {100'000, 1'000'000})
        if (const std::string title = fmt::format("Log of {} events", withCommas(events));
            title.contains(wanted))
            raceOnHistory(title, events);
}

} // namespace gatehouse::bench

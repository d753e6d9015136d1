// Times Sandbox Insights on generated years, and a live agent's calls beside it:
// gatehouse-bench-insights [EVENTS]. docs/performance.md has the method.

#include "sandbox/os/files.h"
#include "tests/bench/histories.h"
#include "tests/bench/history/landmarks.h"
#include "tests/bench/timing.h"
#include "tests/support/suite.h"
#include "tests/ui/insights_tour.h"
#include "ui/look/theme.h"

#include <QApplication>

#include <sys/prctl.h>

#include <csignal>
#include <span>
#include <sstream>
#include <thread>

namespace gatehouse::bench {
namespace {

using namespace std::chrono_literals;

constexpr int kTours = 5;
constexpr std::int64_t kBaselineEvents = 1000;

/// A history with a broker, and an agent that is connected to it.
struct Year {
    explicit Year(std::int64_t events) {
        copyHistory(events, bed);
        const std::vector<json::object> landmarks = bed.events({"--host", std::string(kRareHost)});
        oldEvent = landmarks.at(landmarks.size() / 3);
        agent.emplace(bed);
    }

    /// This program again, as a console.
    test::RunningCommand startTour(const std::string& purpose) const {
        return test::RunningCommand(
            Launch{{"/proc/self/exe", purpose, textAt(oldEvent, "call"), textAt(oldEvent, "session"),
                    std::to_string(steadyMilliseconds())},
                   bed.environment});
    }

    test::Testbed bed;
    json::object oldEvent;
    std::optional<test::McpClient> agent;
};

struct Figures {
    std::string name;
    Samples samples;
    double longestStall = 0;
    std::int64_t rows = 0;
};

void addTour(const Year& year, std::vector<Figures>& steps) {
    test::RunningCommand console = year.startTour("--measure");
    waitReadable(console.process().handle().get(), 10min);
    const test::CommandResult result = console.finish();
    if (result.status != 0) test::must<void>(fail("the console failed after\n{}{}", result.out, result.err));

    std::istringstream lines(result.out);
    std::string name;
    for (std::size_t index = 0; std::getline(lines >> std::ws, name, '\t'); ++index) {
        if (index == steps.size()) steps.push_back({name});
        double stall = 0;
        lines >> steps[index].samples.emplace_back() >> stall >> steps[index].rows;
        steps[index].longestStall = std::max(steps[index].longestStall, stall);
    }
}

void timeTours(const Year& year, std::int64_t events) {
    const Year small(kBaselineEvents);
    std::vector<Figures> baseline;
    std::vector<Figures> steps;
    for (int tour = 0; tour < kTours; ++tour) {
        addTour(small, baseline);
        addTour(year, steps);
    }
    fmt::print("\n{:<48} {:>9} {:>9} {:>9} {:>14} {:>14}\n",
               fmt::format("Insights on {} events ({} runs)", withCommas(events), kTours), "rows", "p50 ms",
               "worst ms", "longest stall", "p50 on " + withCommas(kBaselineEvents));
    for (std::size_t index = 0; const Figures& step : steps)
        fmt::print("  {:<46} {:>9} {:>9.0f} {:>9.0f} {:>14.0f} {:>14.0f}\n", step.name, step.rows,
                   percentile(step.samples, 50), percentile(step.samples, 100), step.longestStall,
                   percentile(baseline.at(index++).samples, 50));
    std::fflush(stdout);
}

struct Company {
    bool browses = false;
    std::string exportFormat; ///< Empty for no export.
};

/// Calls 20 ms apart, for as long as the export takes, or else for one round of the console's steps.
Samples timeCallsIn(const Company& company, Year& year) {
    std::optional<test::RunningCommand> console;
    if (company.browses) {
        console = year.startTour("--browse");
        if (!test::eventually([&] { return !console->out().empty(); }))
            test::must<void>(fail("the console did not open: {}", console->err()));
    }
    const std::string file = year.bed.path("export");
    std::optional<test::RunningCommand> exporter;
    if (!company.exportFormat.empty())
        exporter = year.bed.start({"export", "--format", company.exportFormat, "-o", file});

    const auto hasEnded = [](const auto& command) {
        return waitReadable(command->process().handle().get(), 0ms);
    };
    const auto end = std::chrono::steady_clock::now() + 12s;
    Samples calls;
    do {
        std::this_thread::sleep_for(20ms);
        const auto start = std::chrono::steady_clock::now();
        runToSuccess(*year.agent, "/bin/true");
        calls.push_back(millisecondsSince(start));
    } while (exporter ? !hasEnded(exporter) : std::chrono::steady_clock::now() < end);

    if (console && hasEnded(console)) test::must<void>(fail("the console ended: {}", console->err()));
    if (exporter && exporter->finish().status != 0) test::must<void>(fail("{}", exporter->err()));
    test::must(removeTree(file));
    ::sync();
    return calls;
}

void raceLiveCalls(Year& year, std::int64_t events) {
    const auto calls = [&](std::string name, const Company& company) {
        return Contender{.name = std::move(name),
                         .timeItself = [&year, company] { return timeCallsIn(company, year); }};
    };
    run({.title = fmt::format("Live calls on {} events", withCommas(events)),
         .contenders = {calls("alone", {}), calls("while the console is browsed", {.browses = true}),
                        calls("while JSON Lines are exported", {.exportFormat = "jsonl"}),
                        calls("while browsing and exporting a bundle", {true, "bundle"})},
         .runs = 5,
         .warmUps = 0});
}

void beConsole(std::span<char*> words) {
    ::prctl(PR_SET_PDEATHSIG, SIGKILL); // or it would browse on after the benchmark was killed
    qputenv("QT_QPA_PLATFORM", "offscreen:configfile=" SCREEN_FILE);
    int wordsForQt = 1;
    const QApplication application(wordsForQt, words.data());
    const ui::Theme theme;
    const Tour tour{protocol::Home::locate(), words[2], words[3]};
    if (std::string_view(words[1]) == "--browse") tour.browse();
    tour.measure(std::stoll(words[4]));
}

void runInsights(std::span<char*> words) {
    if (words.size() == 5) return beConsole(words);
    std::vector<std::int64_t> sizes{100'000, 1'000'000};
    if (words.size() > 1) sizes = {QByteArray(words[1]).toLongLong()};
    if (words.size() > 2 || sizes.front() < kBaselineEvents)
        throw std::runtime_error("usage: gatehouse-bench-insights [EVENTS], with at least 1000 events");
    keepScratchOnDisk();
    for (const std::int64_t events : sizes) {
        Year year(events);
        timeTours(year, events);
        if (events == sizes.back()) raceLiveCalls(year, events);
    }
}

} // namespace
} // namespace gatehouse::bench

int main(int argc, char** argv) try {
    gatehouse::bench::runInsights({argv, static_cast<std::size_t>(argc)});
    return 0;
} catch (const std::exception& problem) {
    fmt::print(stderr, "gatehouse-bench-insights: {}\n", problem.what());
    return 1;
}

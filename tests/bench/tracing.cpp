#include "tests/bench/tracing.h"

#include "tests/bench/timing.h"

#include <deque>

namespace gatehouse::bench {
namespace {

constexpr int kOpens = 10'000;

/// An agent with a broker of its own, since a watch holds for all of a broker's agents.
struct TracedAgent {
    TracedAgent(std::string title, std::string_view policy) : name(std::move(title)) {
        for (int file = 0; file < kOpens; ++file)
            bed.write(fmt::format("home/project/src/{}/{}.c", file / 100, file), "");
        bed.writePolicy(fmt::format("version = 1\n{}", policy));
    }

    std::string name;
    test::Testbed bed;
    test::McpClient client{bed};
};

std::string openingEach(std::string_view path) {
    return fmt::format("python3 -ISc 'import os\nfor n in range({}):\n try: os.close(os.open(f\"{}\", 0))\n "
                       "except OSError: pass'",
                       kOpens, path);
}

} // namespace

void runTracingRaces(std::string_view wanted) {
    const std::pair<std::string, std::string> works[] = {
        {"Tracing, /bin/true", "/bin/true"},
        {"Tracing, 10,000 opens of one file", openingEach("src/0/0.c")},
        {"Tracing, 10,000 files", openingEach("src/{n // 100}/{n}.c")},
        {"Tracing, 10,000 missing files", openingEach("src/{n // 100}/{n}.h")}};
    std::deque<TracedAgent> agents;
    for (const auto& [title, command] : works) {
        if (!title.contains(wanted)) continue;
        if (agents.empty()) {
            agents.emplace_back("off", "");
            agents.emplace_back("trace", "[defaults]\ntrace = true\n");
            agents.emplace_back("watch", "[audit]\nwatch = \"**/customers*.csv\"\n");
        }
        Race race{.title = title, .runs = 20, .warmUps = 1};
        for (TracedAgent& agent : agents)
            race.contenders.push_back({agent.name, [&] { runToSuccess(agent.client, command); }});
        run(race);
    }
}

} // namespace gatehouse::bench

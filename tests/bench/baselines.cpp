#include "tests/bench/baselines.h"

#include "broker/guard/baseline/entropy.h"
#include "tests/bench/timing.h"

namespace gatehouse::bench {

void runBaselineRaces(std::string_view wanted) {
    constexpr int kCalls = 1000;
    for (const int lines : {1, 2000}) {
        std::string command;
        for (int line = 0; line < lines; ++line)
            command += fmt::format("python -m pytest tests/test_invoice_{}.py -x -q\n", line);
        const json::value arguments{{"command", command}};
        guard::Habits habits;
        guard::RecentCalls recent;
        const auto serialise = [&] {
            for (int call = 0; call < kCalls; ++call)
                std::ignore = json::serialize(arguments);
        };
        const auto monitor = [&] {
            for (int call = 0; call < kCalls; ++call)
                recent.teach(guard::tokensOfCall("run_command", arguments, 1, guard::StoredText::Discounted),
                             habits);
        };
        const Race race{fmt::format("Baselines: {} calls of {} bytes", kCalls, command.size()),
                        {{"serialising them, as the log does", serialise}, {"the entropy monitor", monitor}},
                        20};
        if (race.title.contains(wanted)) run(race);
    }
}

} // namespace gatehouse::bench

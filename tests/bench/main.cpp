// gatehouse-bench [WORD [FOLDER…]]: runs the races whose title has that word, or all. docs/performance.md has
// the method.

#include "tests/bench/baselines.h"
#include "tests/bench/flows.h"
#include "tests/bench/gateway.h"
#include "tests/bench/hooks.h"
#include "tests/bench/isolation.h"
#include "tests/bench/log.h"
#include "tests/bench/network.h"
#include "tests/bench/quotas.h"
#include "tests/bench/scanner.h"
#include "tests/bench/stages.h"
#include "tests/bench/timing.h"
#include "tests/bench/tracing.h"
#include "tests/support/suite.h"

#include <QStandardPaths>

namespace {

using namespace gatehouse;
using namespace std::chrono_literals;
using test::must;

bench::Contender program(std::string name, Launch launch) {
    return {std::move(name), [launch = std::move(launch)] { bench::runToSuccess(launch); }};
}

Launch inBubblewrap(const std::vector<std::string>& command) {
    Launch launch{{QStandardPaths::findExecutable("bwrap").toStdString(), "--unshare-all",
                   "--die-with-parent", "--ro-bind", "/", "/", "--dev", "/dev", "--proc", "/proc", "--tmpfs",
                   "/tmp"}};
    if (launch.arguments.front().empty()) must<void>(fail("the baseline needs bwrap; install bubblewrap"));
    launch.arguments.insert(launch.arguments.end(), command.begin(), command.end());
    return launch;
}

void runRaces(std::string_view wanted) {
    const test::Testbed bed;
    test::McpClient client(bed);
    const std::vector<std::string> shell{"/bin/bash", "-c", "/bin/true"};
    const auto overMcp = [&] { bench::runToSuccess(client, "/bin/true"); };
    const std::vector<bench::Contender> calls{program("bwrap … bash -c /bin/true", inBubblewrap(shell)),
                                              program("bash -c /bin/true, no sandbox", {shell}),
                                              {"run_command /bin/true over MCP", overMcp}};
    const bench::Race races[] = {
        {"One call, 20 ms apart", calls, 300, 20ms},
        {"One call, back to back", calls, 1000},
        {"One session, 20 ms apart",
         {program("bwrap … /bin/true", inBubblewrap({"/bin/true"})),
          program("gatehouse run -- /bin/true", bed.launch({"run", "--", "/bin/true"}))},
         100,
         20ms}};
    for (const bench::Race& race : races)
        if (race.title.contains(wanted)) bench::run(race);
    bench::runIsolationRaces(wanted);
    bench::runStageRaces(wanted);
    bench::runNetworkRaces(wanted);
    bench::runGatewayRaces(wanted);
    bench::runHookRaces(wanted);
    bench::runTracingRaces(wanted);
    bench::runQuotaRaces(wanted);
    bench::runBaselineRaces(wanted);
    bench::runLogRaces(wanted);
    bench::runScannerRaces(wanted);
    bench::runFlowRaces(wanted);
}

} // namespace

int main(int argc, char** argv) try {
    bench::keepScratchOnDisk();
    const std::string_view wanted = argc > 1 ? argv[1] : "";
    runRaces(wanted);
    bench::reportScannerAccuracy(wanted, {argv + std::min(argc, 2), argv + argc});
} catch (const std::exception& failure) {
    fmt::print(stderr, "gatehouse-bench: {}\n", failure.what());
    return 1;
}

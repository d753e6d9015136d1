// gatehouse-bench [WORD [FOLDER…]]: runs the races whose title has that word, or all. docs/performance.md has
// the method.

#include "tests/bench/baselines.h"
#include "tests/bench/calls.h"
#include "tests/bench/crowd.h"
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

namespace {

using namespace gatehouse;

void runRaces(std::string_view wanted) {
    bench::runCallRaces(wanted);
    bench::runCrowdRaces(wanted);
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

#include "app/admin/demo/demo.h"

#include "app/admin/demo/narration.h"
#include "app/admin/demo/record.h"
#include "app/admin/demo/script.h"
#include "app/shared/signals.h"
#include "broker/protocol/text.h"
#include "sandbox/os/files.h"
#include "sandbox/os/paths.h"

#include <csignal>
#include <sstream>

namespace gatehouse::app {
namespace demo {
namespace {

/// Whether a shell would find this very copy by its name. One that runs from its build folder is not.
bool isOnPath(const std::string& program) {
    std::istringstream folders(currentEnvironment()["PATH"]);
    for (std::string folder; std::getline(folders, folder, ':');)
        if (const std::string found = normalPath("gatehouse", folder); ::access(found.c_str(), X_OK) == 0)
            return resolveLinks(found).value_or(found) == program;
    return false;
}

void suggestNextSteps() {
    const std::string program = protocol::programPath(protocol::Program::CommandLine);
    const std::string typed = isOnPath(program) ? "gatehouse" : protocol::shellLine({program});
    remark("In a project of yours, run a command in the sandbox, review it and read its record:");
    showExample(typed + " run -- touch hello");
    showExample(typed + " changes list");
    showExample(typed + " log");
    remark("Or give your agent this MCP server:");
    showExample(
        fmt::format(R"({{"command": {}, "args": ["mcp"]}})", protocol::printableJson(json::value(program))));
}

Result<> perform(const Fd& signals, Pace pace) {
    Playground playground;
    TRY(playground.create());
    heading("Gatehouse demo");
    remark("A scripted agent will fix a bug. The broker, the sandbox and the log are real. Your files are "
           "not involved: below, ~ is a made-up home folder that is removed at the end.");
    showExample(playground.userHome());

    Audience audience(playground.home(), signals, pace);
    {
        Agent agent(audience);
        TRY(agent.connect(playground)); // first, so that the broker gets the playground's environment
        TRY(audience.openConsole(playground.desktopEnvironment()));
        TRY(playScript(agent, audience, playground));
    }
    TRY(audience.pause(Pause::BetweenSteps));
    heading("7. All of it is on record");
    TRY(showRecord(playground));

    heading("Your turn");
    suggestNextSteps();
    if (audience.hasConsole())
        remark("\nThe console stays open: pick a call in Sandbox Insights to read its story. Close the "
               "window, or press Ctrl-C, to end the demo.");
    return audience.awaitConsoleClosed();
}

Result<> runDemo(const Invocation& given) {
    // Caught, so that the broker and the folder are gone before any of them takes effect.
    const Fd signals = TRY(catchSignals({SIGINT, SIGTERM, SIGHUP, SIGQUIT, SIGPIPE}));
    auto performed = perform(signals, given.has("--fast") ? Pace::Fast : Pace::Reading);
    std::fflush(stdout);
    if (const auto signal = nextSignal(signals)) dieOf(static_cast<int>(signal->ssi_signo));
    return performed;
}

} // namespace
} // namespace demo

void addDemoCommand(Command& program) {
    program.add("demo", "Watch a scripted agent work on a sample project")
        .flag("--fast", "Leave out the pauses for reading")
        .footer("It always makes a home of its own, and touches none of your files.")
        .runs(demo::runDemo);
}

} // namespace gatehouse::app

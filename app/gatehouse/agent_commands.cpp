#include "app/gatehouse/commands.h"
#include "app/gatehouse/run.h"
#include "app/shared/hints.h"
#include "app/shared/output.h"
#include "broker/mcp/serve.h"
#include "sandbox/os/files.h"
#include "sandbox/os/paths.h"

#include <csignal>

namespace gatehouse::app {
namespace {

Result<std::string> realFolder(const std::string& path) {
    const Fd folder = TRY(openFile(path, O_PATH | O_DIRECTORY));
    return readLink(AT_FDCWD, pathOf(folder));
}

Result<std::string> workspaceOf(const Invocation& given) {
    // Client configs pass arguments without a shell, so "~" arrives unexpanded.
    const auto named = given.text("--workspace");
    auto workspace = realFolder(named ? expandHome(*named, protocol::userHome()) : ".");
    if (!workspace)
        return badInput("{}; --workspace must name a folder that exists", workspace.error().message);
    return workspace;
}

std::string agentOf(const Invocation& given) {
    return given.text("--agent").value_or(kDefaultAgent);
}

int runWords(const Invocation& given) {
    const auto workspace = workspaceOf(given);
    if (!workspace) return exitStatusOf(Failure(workspace.error()));
    return runInSandbox({.home = given.home,
                         .agent = agentOf(given),
                         .workspace = *workspace,
                         .currentFolder = realFolder(".").value_or(*workspace),
                         .words = given.texts("COMMAND")});
}

Result<> serveMcp(const Invocation& given) {
    mcp::Identity identity{given.home, agentOf(given), TRY(workspaceOf(given))};
    // Clients stop their servers with these. The broker ends a session's calls when its socket closes.
    for (const int number : {SIGINT, SIGTERM})
        std::signal(number, [](int) { ::_exit(0); });
    std::signal(SIGPIPE, SIG_IGN);
    if (::isatty(STDIN_FILENO))
        printNotice("waiting for MCP messages; an agent client normally starts this command");
    return mcp::serveStdio(std::move(identity), printNotice);
}

Command& addSessionOptions(Command& command) {
    return command.option("--agent", "NAME", "The agent's name in the policy and the log (default: default)")
        .option("--workspace", "DIR", "The folder it works in (default: the current one)");
}

} // namespace

void addAgentCommands(Command& program) {
    addSessionOptions(program.add("run", "Run a command in a sandbox: gatehouse run -- COMMAND…"))
        .remainingWords("COMMAND")
        .footer("Exits as the command did, or with 124 if it timed out, 125 if Gatehouse failed, 126 if it\n"
                "was refused and 127 if it was not found.")
        .exitsWith(runWords);
    addSessionOptions(program.add("mcp", "Serve the sandboxed tools to an MCP client, over stdio"))
        .lacksOption("--only")
        .lacksOption("--token-file")
        .runs(serveMcp);
}

} // namespace gatehouse::app

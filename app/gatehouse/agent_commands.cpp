#include "app/gatehouse/commands.h"
#include "app/gatehouse/run.h"
#include "app/gatehouse/token_commands.h"
#include "app/shared/hints.h"
#include "app/shared/output.h"
#include "broker/clients/presets.h"
#include "broker/mcp/serve.h"
#include "broker/protocol/endpoint.h"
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

/// Empty where it is left to a token.
std::string agentOf(const Invocation& given, const std::string& usual = kDefaultAgent) {
    return given.text("--agent").value_or(given.has("--token-file") ? "" : usual);
}

Result<std::string> tokenFor(const Invocation& given, const std::string& workspace) {
    std::string token = TRY(shownToken(given));
    if (token.empty()) return token;
    const std::string home = protocol::userHome();
    const auto file =
        resolveLinks(normalPath(expandHome(given.text("--token-file").value_or(""), home), currentFolder()));
    if (file && isWithin(*file, workspace) && !isWithin(home, workspace))
        printNotice("the token file lies in the workspace, where agents may read it; keep it elsewhere");
    return token;
}

Result<RunRequest> runRequestOf(const Invocation& given) {
    const std::string workspace = TRY(workspaceOf(given));
    RunRequest request{
        .home = given.home, .agent = agentOf(given), .workspace = workspace, .words = given.texts("COMMAND")};
    request.token = TRY(tokenFor(given, request.workspace));
    request.currentFolder = realFolder(".").value_or(request.workspace);
    for (const std::string& port : given.texts("--listen"))
        request.ports.push_back(std::to_string(TRY(protocol::parsePort(port))));
    if (const auto preset = clients::presetFor(request.words.at(0), currentEnvironment())) {
        request.preset = preset->name;
        request.agent = agentOf(given, preset->name);
        request.words = clients::withPresetFlags(std::move(request.words));
    }
    return request;
}

int runWords(const Invocation& given) {
    const auto request = runRequestOf(given);
    return request ? runInSandbox(*request) : exitStatusOf(Failure(request.error()));
}

Result<mcp::Identity> identityOf(const Invocation& given) {
    if (!protocol::isInsideSandbox()) {
        const std::string workspace = TRY(workspaceOf(given));
        mcp::Identity identity{given.home, agentOf(given), workspace};
        identity.token = TRY(tokenFor(given, identity.workspace));
        return identity;
    }
    // The sandbox's session has its warrant already, so a token file is not even read.
    const auto named = given.text("--workspace");
    return mcp::Identity{.agent = given.text("--agent").value_or(""),
                         .workspace = named ? workspaceOf(given).value_or(*named) : "",
                         .isInside = true};
}

Result<> serveMcp(const Invocation& given) {
    mcp::Identity identity = TRY(identityOf(given));
    if (given.text("--only") == "")
        return badInput("--only needs the NAME of a [servers.NAME] in the policy");
    identity.only = given.text("--only").value_or("");
    // Clients stop their servers with these. The broker ends a session's calls when its socket closes.
    for (const int number : {SIGINT, SIGTERM})
        std::signal(number, [](int) { ::_exit(0); });
    std::signal(SIGPIPE, SIG_IGN);
    if (::isatty(STDIN_FILENO))
        printNotice("waiting for MCP messages; an agent client normally starts this command");
    return mcp::serveStdio(std::move(identity), printNotice);
}

Command& addSessionOptions(Command& command) {
    return addTokenFileOption(command)
        .option("--agent", "NAME", "The agent's name in the policy and the log (default: default)")
        .option("--workspace", "DIR", "The folder it works in (default: the current one)");
}

} // namespace

Result<> checkAvailableHere(const std::vector<std::string>& words) {
    if (!protocol::isInsideSandbox()) return {};
    std::size_t first = 0;
    while (first < words.size() && words[first].starts_with("--home"))
        first += words[first] == "--home" ? 2 : 1;
    const std::string command = first < words.size() ? words[first] : "console";
    if (command == "mcp" || command == "hook" || command.starts_with('-')) return {};
    return badInput("`gatehouse {}` is not available inside a sandbox, where only `gatehouse mcp` is; run it "
                    "in a terminal outside",
                    command);
}

void addAgentCommands(Command& program) {
    addSessionOptions(program.add("run", "Run a command in a sandbox: gatehouse run -- COMMAND…"))
        .repeatedOption("--listen", "PORT", "Open this port of the sandbox on the desktop's loopback")
        .remainingWords("COMMAND")
        .footer("claude, codex and gemini get their own name and a preset for their model's hosts and keys.\n"
                "Exits as the command did, or with 124 if it timed out, 125 if Gatehouse failed, 126 if it\n"
                "was refused and 127 if it was not found.")
        .exitsWith(runWords);
    addSessionOptions(program.add("mcp", "Serve the sandboxed tools to an MCP client, over stdio"))
        .option("--only", "SERVER", "Serve just this one of the policy's servers, under its own names")
        .runs(serveMcp);
}

} // namespace gatehouse::app

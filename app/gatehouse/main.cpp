// The command line. `run`, `mcp` and `hook` must start fast, so whatever needs more libraries is handed to
// gatehouse-admin.

#include "app/gatehouse/commands.h"
#include "app/gatehouse/secret_commands.h"
#include "app/gatehouse/token_commands.h"
#include "app/shared/desktop.h"
#include "app/shared/output.h"
#include "broker/protocol/message.h"
#include "sandbox/os/process.h"

#include <fcntl.h>

namespace gatehouse::app {
namespace {

using protocol::Program;

constexpr std::pair<const char*, const char*> kAdminCommands[] = {
    {"connect", "Set an agent client up to work through Gatehouse"},
    {"disconnect", "Put a client's settings back as they were"},
    {"changes", "Review, apply, discard or undo what an agent changed"},
    {"stages", "List what is staged everywhere, and free space"},
    {"log", "Print recorded events"},
    {"show", "Print one call with its input and output"},
    {"export", "Write events as JSON Lines, CSV, OCSF, syslog or a bundle"},
    {"erase", "Destroy recorded commands and output, and keep the events"},
    {"index", "Bring the search index up to date, and mend it"},
    {"verify", "Check that the log, or a bundle, is whole"},
    {"recover", "Keep a damaged log as evidence, and start a new one"},
    {"checkpoint", "Print the latest signed checkpoint"},
    {"key", "Print the public key that verifies the log"},
    {"attest", "Sign a statement of what is running, or check one"},
    {"policy", "Check a policy, or explain a decision"},
    {"scan", "Look in files for text that is aimed at a model"},
    {"doctor", "Check this machine, and print each fix"},
    {"demo", "Watch a scripted agent work on a sample project"}};

/// Otherwise the broker's socket could be given a closed stream's number, and be read or written as it.
void fillStandardStreams() {
    for (const int stream : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO})
        if (::fcntl(stream, F_GETFD) < 0) ::open("/dev/null", O_RDWR);
}

Result<> openConsole(const Invocation& given) {
    TRY(findConsole());
    std::vector<std::string> arguments = given.home.arguments();
    for (const char* option : {"--key", "--checkpoint"})
        for (const std::string& value : given.texts(option))
            arguments.insert(arguments.end(), {option, value});
    if (const auto bundle = given.text("BUNDLE")) arguments.insert(arguments.end(), {"--", *bundle});
    return become(Program::Console, std::move(arguments));
}

void declareCommands(Command& program, const std::vector<std::string>& words) {
    program.flag("--version", "Print the version")
        .footer("With no command, the console opens. Each command has --help.")
        .runs([](const Invocation& given) -> Result<> {
            if (!given.has("--version")) return openConsole(given);
            fmt::print("gatehouse {}\n", protocol::productVersion());
            return {};
        });
    program.add("console", "Open the console, or a bundle")
        .optionalArgument("BUNDLE", "A file from `gatehouse export --format bundle`, to verify and browse")
        .option("--key", "KEY", "The verifier key that must have signed it, or a file that holds that key")
        .repeatedOption("--checkpoint", "FILE",
                        "Checkpoints that were kept elsewhere, which it must agree with")
        .runs(openConsole);
    addAgentCommands(program);
    addHookCommand(program);
    addConsentCommands(program);
    addSecretCommands(program);
    addTokenCommands(program);
    addBrokerCommands(program);
    for (const auto& [name, summary] : kAdminCommands)
        program.add(name, summary).passesOn([&words] { return become(Program::Admin, words); });
}

} // namespace

Result<> become(Program program, std::vector<std::string> arguments) {
    const std::string path = protocol::programPath(program);
    arguments.insert(arguments.begin(), path);
    ::execv(path.c_str(), ExecList(std::move(arguments)).get());
    return systemError("start", path);
}

} // namespace gatehouse::app

int main(int argc, char** argv) {
    using namespace gatehouse::app;
    fillStandardStreams();
    const std::vector<std::string> words(argv + std::min(argc, 1), argv + argc);
    if (const auto available = checkAvailableHere(words); !available) return exitStatusOf(available);
    return Command::runProgram(argc, argv, [&](Command& program) { declareCommands(program, words); });
}

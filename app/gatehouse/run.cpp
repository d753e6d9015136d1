#include "app/gatehouse/run.h"

#include "app/gatehouse/run_relay.h"
#include "app/shared/hints.h"
#include "app/shared/output.h"
#include "app/shared/signals.h"
#include "broker/protocol/vocabulary.h"
#include "sandbox/os/paths.h"
#include "sandbox/os/process.h"

#include <algorithm>
#include <csignal>

namespace gatehouse::app {
namespace {

using protocol::AgentVerb;

constexpr int kTimedOut = 124;
constexpr int kGatehouseFailed = 125;
constexpr int kRefused = 126;
constexpr int kBySignal = 128;

void printNotes(const json::object& reply) {
    for (const std::string& note : textsAt(reply, "notes"))
        printNotice(note);
}

int statusOfRun(const json::object& result) {
    const auto exitCode = integerAt(result, "exit_code");
    switch (enumAt<Outcome>(result, "outcome").value_or(Outcome::Error)) {
    case Outcome::Timeout: return kTimedOut;
    case Outcome::Refused: return kRefused;
    case Outcome::Cancelled: return static_cast<int>(exitCode.value_or(kBySignal + SIGINT));
    default: return static_cast<int>(exitCode.value_or(kGatehouseFailed));
    }
}

void sayWhereChangesWent(const json::object& result, const RunRequest& request,
                         const std::string& workspace) {
    const auto command = [&](const char* verb) {
        return changesCommand(request.home, request.agent, workspace, {verb});
    };
    const std::int64_t applied = integerAt(result, "applied").value_or(0);
    const std::int64_t waiting = integerAt(result, "waiting").value_or(0);
    // While an agent ran, the person may have applied or discarded what it staged.
    const std::int64_t staged = std::min(integerAt(result, "staged").value_or(0), waiting);
    if (applied > 0 && staged == 0)
        return printNotice(
            fmt::format("applied {}; to take that back: {}", counted(applied, "change"), command("undo")));
    // A commit changes no file, and is staged all the same.
    if (staged == 0 && waiting > 0)
        return printNotice(fmt::format("staged work is waiting; to review and apply: {}", command("list")));
    if (staged == 0) return;
    printNotice(fmt::format("{}staged {}{}; to review and apply: {}",
                            applied > 0 ? fmt::format("applied {} and ", counted(applied, "change")) : "",
                            counted(staged, "change"),
                            waiting > staged ? fmt::format(" ({} waiting in all)", waiting) : "",
                            command("list")));
}

Result<int> runSession(RunRequest request) {
    protocol::Client broker(TRY(protocol::connectOrStartBroker(request.home, protocol::Door::Agent)));
    json::object hello{{"agent", request.agent},        {"workspace", request.workspace},
                       {"mode", nameOf(Mode::Wrapped)}, {"client", "gatehouse run"},
                       {"preset", request.preset},      {"environment", toJson(currentEnvironment())}};
    if (!request.token.empty()) hello["token"] = request.token;
    const json::value welcome = TRY(broker.ask(AgentVerb::Hello, std::move(hello)));
    if (request.agent.empty()) request.agent = textAt(welcome.as_object(), "agent");
    printNotes(welcome.as_object());
    // Not always the one we asked for: the home folder is replaced by a scratch workspace.
    const std::string workspace = textAt(welcome.as_object(), "workspace");
    const std::string& folder =
        isWithin(request.currentFolder, workspace) ? request.currentFolder : workspace;

    json::object command{{"arguments", toJson(request.words)}, {"cwd", folder}};
    if (!request.ports.empty()) command["listen"] = toJson(request.ports);

    auto relay = std::make_unique<Relay>(std::move(broker), request.home);
    const json::value reply = TRY(relay->run(std::move(command)));
    const Relay::Interruption interruption = relay->interruption();
    relay.reset();

    const json::object& result = reply.as_object();
    if (const std::string reason = textAt(result, "reason"); !reason.empty()) printNotice(reason);
    printNotes(result);
    sayWhereChangesWent(result, request, workspace);
    const int status = statusOfRun(result);
    // A shell leaves its loop or script at Ctrl-C only if it had the signal too, and the child died of it.
    if (status == kBySignal + SIGINT && interruption != Relay::Interruption::None) {
        if (interruption == Relay::Interruption::Key) ::kill(0, SIGINT);
        dieOf(SIGINT);
    }
    return status;
}

} // namespace

int runInSandbox(const RunRequest& request) {
    const auto status = runSession(request);
    if (status) return *status;
    printNotice(status.error().message);
    switch (status.error().fault) {
    case Fault::Refused: return kRefused;
    case Fault::BadInput: return std::to_underlying(Fault::BadInput);
    case Fault::Failed: return kGatehouseFailed;
    }
    std::unreachable();
}

} // namespace gatehouse::app
